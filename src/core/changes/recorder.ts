import type { FileChange, SessionEvent } from "../../generated/events.gen.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { messageOf } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { pace } from "../../support/slices.ts";
import { argumentOf } from "../policy/tools.ts";
import type { Call, Job } from "../run/hooks.ts";
import type { Session } from "../session/session.ts";
import { objectionTo } from "./edit/exact-text.ts";
import { FileCalls } from "./edit/file-calls.ts";
import { netChanges } from "./merge/net.ts";
import { excerptsOf } from "./patch/excerpts.ts";
import { changedFilesOf } from "./patch/files.ts";
import type { Capture, Difference } from "./scan/tree.ts";
import type { Activity, Watcher } from "./scan/watcher.ts";
import type { Copies } from "./store/copies.ts";
import { isFile, isSameVersion, statsOf } from "./store/version.ts";

/** So that no one event takes long to write or read. */
const CHANGES_PER_EVENT = 500;
const CARD_LIMITS = { passages: 20, characters: 32 * 1024 };
/** Of the files that file tools wrote where no scan looks, commands are watched for this many. */
const MOST_SINGLE_FILES = 100;

/** The call that a checkpoint is of. */
interface Origin {
  call: Call;
  turn: number;
}

/** A call that may write anywhere, and then the job that it leaves behind. */
interface Command extends Origin, Activity {
  roots: string[];
  state: "running" | "asking" | "background";
  /** What changed while it ran in the background, and may as well be the user's. */
  doubtful: FileChange[];
}

/** Makes the checkpoints of one session's calls and jobs. */
export class Recorder {
  readonly files: FileCalls;
  readonly #session: Session;
  readonly #copies: Copies;
  readonly #watcher: Watcher;
  readonly #commands = new Map<Call, Command>();
  /** Calls that wait for a job, whose changes are then as good as the agent's own. */
  readonly #waits = new Set<Call>();
  readonly #notices = new WeakMap<Call, string[]>();
  readonly #killedJobs = new Set<string>();

  constructor(session: Session, copies: Copies, watcher: Watcher) {
    this.#session = session;
    this.#copies = copies;
    this.#watcher = watcher;
    this.files = new FileCalls(session, copies, watcher);
  }

  /** Refuses an edit that cannot be exact before the user is asked to approve it. */
  async review({ path, effect, args }: Call): Promise<string | undefined> {
    return path && effect === "edit" && args.command !== "view" ? objectionTo(path) : undefined;
  }

  async beforeCall(call: Call): Promise<void> {
    const origin = {
      call,
      turn: call.run.turns.at(-1)?.number ?? this.#session.ledger.turns.at(-1)?.number ?? 0,
    };
    if (call.path !== undefined) {
      const notices: string[] = [];
      this.#notices.set(call, notices);
      const handler = this.files.handlerFor(call, {
        record: (changes) => this.#record(origin, changes, true),
        tellModel: (text) => notices.push(text),
      });
      this.#session.services.dsh.fileTools.serve(call, handler);
    }
    if (call.name === "job_output") {
      await this.look();
      this.#waits.add(call);
    } else if (mayWriteAnywhere(call)) await this.#begin(origin);
  }

  /** Gives what the model should be told with the result. */
  async afterCall(call: Call): Promise<string | undefined> {
    if (this.#waits.has(call)) await this.look().finally(() => this.#waits.delete(call));
    const command = this.#commands.get(call);
    if (command && this.#session.jobs.running.some((job) => isOf(job, call))) {
      await this.#scan(command, (root) => this.#watcher.look(root));
      command.state = "background";
    }
    // Its job may have ended during that scan.
    if (command && !this.#session.jobs.running.some((job) => isOf(job, call))) {
      await this.#end(command);
    }
    return this.#notices.get(call)?.join("\n\n");
  }

  /** What the user changes while an approval waits for them is not the waiting call's. */
  async setAsking(call: Call, isAsking: boolean): Promise<void> {
    const waiting = [...this.#commands.values()].filter(
      (one) =>
        one.state === (isAsking ? "running" : "asking") &&
        one.call.lineage.at(-1) === call.lineage.at(-1) &&
        (one.call === call || toolSpec(one.call.name).result === "code"),
    );
    for (const command of waiting) {
      await this.#scan(command, (root) => this.#watcher.look(root));
      command.state = isAsking ? "asking" : "running";
    }
  }

  onEvent({ type, data }: SessionEvent): void {
    const mayMatter = [...this.#commands.values()].some(({ state }) => state === "background");
    if (type === "job/settled" && data.status === "killed" && mayMatter) {
      this.#killedJobs.add(data.jobId);
    }
  }

  async afterJob(job: Job): Promise<void> {
    const wasKilled = this.#killedJobs.delete(job.id);
    const commands = [...this.#commands.values()];
    const command = commands.find(({ call, state }) => state === "background" && isOf(job, call));
    if (!command) return;
    await this.#end(command);
    // A job that had to be stopped was a server or a watcher, and the edits meanwhile were the user's.
    if (!wasKilled) await this.#record(command, command.doubtful, false);
  }

  /** Records what the running jobs have changed so far. */
  async look(): Promise<void> {
    const roots = new Set([...this.#commands.values()].flatMap((command) => command.roots));
    for (const root of roots) {
      await this.#watcher.look(root).catch(logFailure("scanning for changes"));
    }
  }

  async close(): Promise<void> {
    for (const command of this.#commands.values()) await this.#end(command);
  }

  async #begin(origin: Origin): Promise<void> {
    const { call } = origin;
    const { cwd, settings, ledger, services } = this.#session;
    const folders = [cwd, ...settings.choices.extraRoots, ...call.run.extraRoots].map(
      resolveLinksSync,
    );
    const text = argumentOf(call, "command") ?? JSON.stringify(call.args);
    // Nobody else works in an isolated task's copy of a project.
    const isAlone = isWithin(resolveLinksSync(services.dsh.stateFolder), folders[0]!);
    const command: Command = {
      ...origin,
      owner: this,
      state: "running",
      doubtful: [],
      roots: [...new Set(folders)].filter(
        (a, _, all) => !all.some((b) => b !== a && isWithin(b, a)),
      ),
      get text() {
        return { running: text, asking: "", background: outputsOf(text) }[this.state];
      },
      isAwaited: () =>
        command.state === "running" ||
        (command.state === "background" && (isAlone || this.#waits.size > 0)),
      take: (found, isUncertain) => this.#take(command, found, isUncertain),
    };
    this.#commands.set(call, command);
    await this.#scan(command, (root) => this.#watcher.begin(root, command));

    const unseen = [...ledger.changes.written]
      .filter((path) => !command.roots.some((root) => this.#watcher.covers(root, path)))
      .filter((path) => isFile(statsOf(path)))
      .slice(-MOST_SINGLE_FILES);
    for (const path of unseen) await this.#watcher.begin(path, command);
    command.roots.push(...unseen);
  }

  async #end(command: Command): Promise<void> {
    if (!this.#commands.delete(command.call)) return;
    await this.#scan(command, (root) => this.#watcher.end(root, command));
  }

  /** A folder that cannot be scanned must not stop the work, but its checkpoint says so. */
  async #scan(command: Command, scan: (root: string) => Promise<void>): Promise<void> {
    for (const root of command.roots) {
      await scan(root).catch((error: unknown) => {
        command.roots = command.roots.filter((other) => other !== root);
        this.#watcher.drop(root, command);
        const gap = `What commands changed was not recorded: ${messageOf(error)}.`;
        const { cwd, ledger } = this.#session;
        if (ledger.changes.checkpointsOf([command.turn]).some((known) => known.gap === gap)) return;
        this.#session.record({
          type: "bridge/checkpoint",
          data: { turn: command.turn, cwd, changes: [], gap },
        });
      });
    }
  }

  async #take(command: Command, found: Difference[], isUncertain: boolean): Promise<void> {
    if (command.state === "asking") return;
    const keep = async (capture: Capture | undefined) => {
      const bytes = await capture?.read();
      if (bytes) {
        await this.#copies.keep(bytes, capture!.version.hash).catch(logFailure("keeping a copy"));
      }
      return capture?.version;
    };
    const changes: FileChange[] = [];
    for (const { path, before, after } of this.#session.sandbox.withoutProtected(
      command.call,
      found,
    )) {
      changes.push({
        path,
        before: await keep(before),
        after: await keep(after),
        ...(isUncertain && { isUncertain }),
      });
      await pace();
    }
    if (isUncertain && !command.isAwaited()) command.doubtful = command.doubtful.concat(changes);
    else await this.#record(command, changes, false);
  }

  async #record({ call, turn }: Origin, found: FileChange[], isFileTool: boolean): Promise<void> {
    const changes = found.filter(({ before, after }) => !isSameVersion(before, after));
    this.files.noteChanges(found);
    if (changes.length === 0) return;
    // Recorded after these, a doubtful change to the same file would be out of order.
    const paths = new Set(changes.map(({ path }) => path));
    for (const command of this.#commands.values()) {
      command.doubtful = command.doubtful.filter(({ path }) => !paths.has(path));
    }

    const { cwd } = this.#session;
    const childId = call.lineage.at(-1);
    // The agent's own edit has its diff on its card.
    const shown = isFileTool && !childId ? undefined : await this.#excerpts(changes);
    for (let start = 0; start < changes.length; start += CHANGES_PER_EVENT) {
      const some = changes.slice(start, start + CHANGES_PER_EVENT);
      const data = { turn, cwd, callId: call.callId, childId, isFileTool, changes: some };
      this.#session.record({
        type: "bridge/checkpoint",
        data: start === 0 ? { ...data, ...shown } : data,
      });
      await pace();
    }
  }

  async #excerpts(changes: FileChange[]) {
    const files = await changedFilesOf(
      this.#copies,
      await netChanges(this.#copies, changes),
      () => true,
    );
    if (files.length === 0) return undefined;
    const root = resolveLinksSync(this.#session.cwd);
    return { files: files.length, ...(await excerptsOf(this.#copies, files, root, CARD_LIMITS)) };
  }
}

/** A file tool names its one file. A patch, a command or an unknown tool does not. */
export const mayWriteAnywhere = ({ effect, path }: Call): boolean =>
  effect !== "none" && (effect !== "edit" || path === undefined);

const isOf = (job: Job, call: Call) =>
  job.callId === call.callId && job.lineage.at(-1) === call.lineage.at(-1);

/** The files that a command plainly writes. One that it only names, as in `node server.js`, may be the user's to edit. */
const outputsOf = (command: string): string =>
  command.match(/(?<=(>|\b(tee|touch)\s+(-a\s)?|\s(-o|--out\w*)[\s=])\s*)[^\s;&|]+/g)?.join(" ") ??
  "";
