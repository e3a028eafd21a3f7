import { mkdirSync } from "node:fs";
import type { CallResult, Verdict } from "../../dsh/agent/supervisor.ts";
import type { TakenBack } from "../../dsh/sandbox/baseline.ts";
import { targetOf } from "../../dsh/sandbox/disk.ts";
import { protectedTest } from "../../dsh/sandbox/protected.ts";
import type { Plan } from "../../dsh/sandbox/plan.ts";
import { logFailure } from "../../support/log.ts";
import { expandTilde, resolveLinksSync } from "../../support/paths.ts";
import type { Approvals } from "../policy/approvals.ts";
import { sandboxOf } from "../policy/modes.ts";
import { ProjectRules } from "../policy/project-rules.ts";
import type { Approval, Reply } from "../policy/requests.ts";
import { covers, foldersIn, subjectOf, type Rule } from "../policy/rules.ts";
import * as messages from "../policy/sandbox-messages.ts";
import { protectedPathsOf, StoppedCalls } from "../policy/stopped-calls.ts";
import type { Call } from "../run/hooks.ts";
import type { Run } from "../run/run.ts";
import type { Holders } from "./holders.ts";
import type { CoreServices } from "./services.ts";
import type { StoredSession } from "./stored-session.ts";

const FULL_ACCESS = "danger-full-access";

/** A session's side of the sandbox: it asks about protected files, and reports what was stopped. */
export class SessionSandbox {
  /** The changes that were taken back during the latest run that had any, for `/keep`. */
  takenBack: TakenBack[] = [];
  #takenBackIn: Run | undefined;
  readonly #services: CoreServices;
  readonly #stored: StoredSession;
  readonly #holders: Holders;
  /** For a call that is changing protected files, the function that says it has. */
  readonly #changing = new WeakMap<Call, () => void>();
  readonly #confined = new WeakSet<Call>();
  /** The folders among the project's rules, as of the latest call. */
  #keptFolders: string[] = [];
  readonly #stopped = new StoppedCalls();

  constructor(services: CoreServices, stored: StoredSession, holders: Holders) {
    this.#services = services;
    this.#stored = stored;
    this.#holders = holders;
  }

  /** What a run may write besides the session's folder. */
  extraFolders(run: Run): string[] {
    return [
      ...this.#stored.choices.extraRoots,
      ...run.extraRoots,
      ...configuredFolders(run),
      ...(this.#holders.approvalsOf(run.client)?.folders ?? []),
      // A calling agent stays in its project, whatever a person once allowed in an editor.
      ...(run.ceilings.length === 0 ? this.#keptFolders : []),
    ];
  }

  /** Rules for one file or one folder's command do not count, since a subagent has a working folder of its own. */
  async allowsSubagent(call: Call): Promise<boolean> {
    if (call.access !== undefined) return false;
    const subject = await subjectOf(call, undefined, call.cwd, this.#plan(call.run).roots);
    const rules = await this.#rulesOf(call.run);
    return rules.some(
      (rule) => rule.kind !== "file" && rule.kind !== "command" && covers(rule, subject),
    );
  }

  async review(call: Call): Promise<Verdict> {
    // Refused here, since a request for approval would show what the file holds.
    if (
      call.effect === "edit" &&
      call.path &&
      this.#services.dsh.sandbox.hides(targetOf(call.path))
    ) {
      return { kind: "deny", reason: `${call.path} is closed to the agent.` };
    }
    if (call.effect === "none" || this.#mode === FULL_ACCESS) return { kind: "allow" };
    if (call.effect === "command") this.#confined.add(call);
    this.#keptFolders = foldersIn(await this.#keptRules());
    if (this.#mode !== "read-only") makeFolders(configuredFolders(call.run));
    const reason =
      this.#warning(this.#protectedPaths(call)) ??
      ((await this.#exposesKeys(call)) ? messages.KEYS_EXPOSED : undefined);
    if (reason === undefined) return { kind: "allow" };
    if (call.lineage.length === 0) return { kind: "ask", reason };
    return {
      kind: "deny",
      reason: `${reason} So this needs the user's approval, which a subagent cannot ask for.`,
    };
  }

  /** Asks unless a rule covers the call, and tells the guards what was allowed. */
  async approve(
    approvals: Approvals,
    {
      call,
      reason,
      access,
    }: { call: Call; reason: string | undefined; access: string | undefined },
    ask: (approval: Approval) => Promise<Reply>,
  ): Promise<Reply> {
    const { sandbox } = this.#services.dsh;
    const plan = this.#plan(call.run);
    const paths = this.#protectedPaths(call);
    // Only bash and the file tools can be given a folder, and Windows' sandbox takes none.
    const canNarrow =
      call.effect === "edit" || (call.name === "bash" && process.platform !== "win32");
    const isNarrowed = canNarrow && access === FULL_ACCESS && this.#mode === "workspace-write";
    const decision = await approvals.decide(
      {
        call,
        reason,
        access,
        cwd: call.cwd,
        roots: plan.roots,
        project: this.#projectRules,
        warning: this.#warning(paths),
        folders: isNarrowed ? this.#stopped.foldersFor(call, call.cwd, plan) : undefined,
        exposesKeys: await this.#exposesKeys(call),
      },
      ask,
    );
    if (decision.kind !== "allowed") return decision;
    if (access === FULL_ACCESS && !decision.folders) this.#confined.delete(call);
    makeFolders([...(decision.folders ?? []), ...approvals.folders]);
    // When dsh asks a second time, the person has seen only the paths of the first.
    sandbox.approve(call, {
      paths: sandbox.approvalOf(call).paths ?? paths,
      folders: decision.folders,
    });
    return decision;
  }

  /** Whether the call was allowed some folders in place of the access that it asked for. */
  keepsConfined(call: Call): boolean {
    return this.#services.dsh.sandbox.approvalOf(call).folders !== undefined;
  }

  /**
   * Leaves out what a confined command may not change. Such a change is the user's, or is about to be
   * taken back. In a checkpoint, it could be brought back without approval by an undo or an apply.
   */
  withoutProtected<Change extends { path: string }>(call: Call, changes: Change[]): Change[] {
    if (changes.length === 0 || !this.#confined.has(call)) return changes;
    const isProtected = protectedTest(this.#plan(call.run));
    return changes.filter(({ path }) => !isProtected(path));
  }

  /** Another command may be running, whose protected files are being watched. */
  beforeCall(call: Call): void {
    if (call.effect !== "edit") return;
    const { sandbox } = this.#services.dsh;
    const paths =
      this.#mode === FULL_ACCESS ? this.#protectedPaths(call) : sandbox.approvalOf(call).paths;
    if (paths?.length) this.#changing.set(call, sandbox.watcher.expect(paths));
  }

  /** Gives what the model should be told. `granted` is the wider sandbox that the call ran in, if any. */
  async afterCall(call: Call, result: CallResult, granted: string | undefined): Promise<string[]> {
    const { sandbox } = this.#services.dsh;
    this.#changing.get(call)?.();
    const mode = granted ?? this.#mode;
    if (call.effect !== "command" || mode === FULL_ACCESS) return [];
    await sandbox.watcher.checkShells().catch(logFailure("checking protected files"));
    // In a read-only mode, dsh's own notice says all that there is to say.
    if (mode === "read-only") return [];
    const { folders = [] } = sandbox.approvalOf(call);
    const denial = this.#stopped.note(
      call,
      call.cwd,
      result,
      () => this.#plan(call.run, folders),
      folders,
    );
    if (!denial) return [];
    const description = messages.denialForUser(denial, this.#root);
    const data = {
      callId: call.callId,
      tool: call.name,
      reason: `The sandbox stopped the command. ${description}`,
    };
    this.#stored.record({ type: "bridge/denial", data });
    if (call.run.client?.protocol !== "mcp") {
      this.#stored.tellUser(
        { title: "The sandbox stopped a command", description },
        call.run.client,
      );
    }
    return [messages.denialForModel(denial, this.#root)];
  }

  onTakenBack(changes: TakenBack[], run: Run): void {
    const earlier = this.#takenBackIn === run.origin ? this.takenBack : [];
    const isNew = ({ path }: TakenBack) => !earlier.some((one) => one.path === path);
    // A command that keeps writing the same file is reported once.
    const news = changes.filter((change) => isNew(change) || change.failure);
    this.takenBack = [...new Map([...earlier, ...changes].map((one) => [one.path, one])).values()];
    this.#takenBackIn = run.origin;
    if (news.length === 0) return;
    const noticeFor = (canKeep: boolean) => messages.takenBackForUser(news, this.#root, canKeep);
    this.#stored.record({
      type: "bridge/denial",
      data: {
        callId: `taken-back:${news[0]!.path}`,
        tool: "bash",
        reason: noticeFor(false).description,
      },
    });
    for (const client of this.#holders.all) {
      if (!client.ceiling) this.#stored.tellUser(noticeFor(true), client);
    }
    this.#stored.record({
      type: "bridge/diffs",
      data: { line: "", wereTakenBack: true, diffs: messages.diffsOf(news) },
    });
    this.#stored.tellModel(messages.takenBackForModel(news, this.#root));
  }

  get #mode(): string {
    return sandboxOf(this.#services.dsh, this.#stored.choices);
  }

  get #root(): string {
    return resolveLinksSync(this.#stored.cwd);
  }

  get #projectRules(): ProjectRules {
    return new ProjectRules(this.#services.dsh.home, this.#stored.cwd);
  }

  #plan(run: Run, approved: string[] = []): Plan {
    const folders = [this.#stored.cwd, ...this.extraFolders(run), ...approved];
    return this.#services.dsh.sandbox.plan({ folders, env: run.env });
  }

  /** None for a call that will be refused anyway. */
  #protectedPaths(call: Call): string[] {
    if (call.effect !== "edit" || (call.access ?? this.#mode) === "read-only") return [];
    return protectedPathsOf(call, call.cwd, this.#plan(call.run));
  }

  #warning(paths: string[]): string | undefined {
    return paths.length > 0 ? messages.protectedWarning(paths, this.#root) : undefined;
  }

  async #exposesKeys({ effect, access, run }: Call): Promise<boolean> {
    if (effect !== "command" || access === FULL_ACCESS || !this.#services.dsh.sandbox.exposesKeys) {
      return false;
    }
    return !(await this.#rulesOf(run)).some(({ kind }) => kind === "keys");
  }

  async #rulesOf({ client }: Run): Promise<Rule[]> {
    return [...(await this.#keptRules()), ...(this.#holders.approvalsOf(client)?.rules ?? [])];
  }

  /** A damaged file allows nothing. */
  #keptRules(): Promise<Rule[]> {
    return this.#projectRules.list().catch(() => []);
  }
}

const configuredFolders = ({ client }: Run): string[] =>
  (client?.launch.settings.writable_folders ?? []).map(expandTilde);

/** A tool's folder may not exist before its first use, and the sandbox can grant only what exists. */
function makeFolders(folders: string[]): void {
  for (const folder of folders) {
    try {
      mkdirSync(folder, { recursive: true });
    } catch (error) {
      logFailure(`making ${folder}`)(error);
    }
  }
}
