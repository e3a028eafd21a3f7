import type { Block, SessionEvent } from "../../generated/events.gen.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { clip, tail } from "../../support/text.ts";
import { exitOf, exitOfJob, FINAL_EXIT_MARKER } from "./exits.ts";
import { textOf } from "./turn.ts";

const LAST_SHOWN = 5;
/** So that a failure is not pushed out of sight by the commands after it. */
const EARLIER_FAILURES_SHOWN = 3;
const LONGEST_COMMAND = 200;
const LONGEST_OUTPUT = 300;

const SANDBOX_MARKER = /(^|; )\[sandbox: /m;
/** The minimal preset's shell was reset before the command had ended. */
const CUT_SHORT = /^Your command timed out after|\[Command timed out or OOM\]|\[shell exited\]/;

export interface LoggedCommand {
  command: string;
  state: "running" | "exited" | "stopped" | "not_run";
  exitCode: number | null;
  /** Whether the sandbox stopped it. */
  isBlocked: boolean;
  /** The end of what it printed, if it failed. */
  output?: string;
}

interface TurnCommands {
  kept: LoggedCommand[];
  /** Failures among those that are no longer kept. */
  droppedFailures: number;
}

const hasFailed = ({ state, exitCode, isBlocked }: LoggedCommand): boolean =>
  isBlocked || (state !== "running" && exitCode !== 0);

function worthShowing(commands: LoggedCommand[]): LoggedCommand[] {
  const failures = commands.slice(0, -LAST_SHOWN).filter(hasFailed);
  return [...failures.slice(-EARLIER_FAILURES_SHOWN), ...commands.slice(-LAST_SHOWN)];
}

/** The shell commands of a session and its subagents, and how each ended, whatever the model says of it. */
export class CommandLog {
  readonly #byTurn = new Map<number, TurnCommands>();
  /** Both are keyed by the agent too, since each numbers its own. */
  readonly #calls = new Map<string, { logged: LoggedCommand; hasJob: boolean; isDenied?: true }>();
  readonly #jobs = new Map<string, LoggedCommand>();

  /** The last commands of these turns, oldest first, and how many of them all failed. */
  of(turns: { index: number }[]): { last: LoggedCommand[]; failures: number } {
    const logs = turns.flatMap(({ index }) => this.#byTurn.get(index) ?? []);
    const kept = logs.flatMap((log) => log.kept);
    const dropped = logs.reduce((sum, log) => sum + log.droppedFailures, 0);
    return { last: worthShowing(kept), failures: dropped + kept.filter(hasFailed).length };
  }

  /** `turn` is the place of the session's latest turn. */
  add({ type, data }: SessionEvent, turn: number, agent = ""): void {
    switch (type) {
      case "bridge/child":
        return this.add(data.event, turn, data.childId);
      case "tool/call":
        return this.#begin(agent + data.callId, data.name, data.arguments, turn);
      case "tool/ptc-dispatch-start":
        return this.#begin(agent + data.subCallId, data.name, data.arguments, turn);
      case "tool/result":
        return this.#return(agent + data.message.toolCallId, data.message);
      case "tool/ptc-dispatch":
        return this.#return(agent + data.subCallId, data);
      case "bridge/denial":
        // It does not say which agent made the call.
        for (const [key, call] of this.#calls) if (key.endsWith(data.callId)) call.isDenied = true;
        return;
      case "job/registered": {
        const call = data.toolCall && this.#calls.get(agent + data.toolCall.callId);
        if (!call) return;
        call.hasJob = true;
        return void this.#jobs.set(agent + data.jobId, call.logged);
      }
      case "job/settled": {
        const logged = this.#jobs.get(agent + data.jobId);
        this.#jobs.delete(agent + data.jobId);
        if (!logged) return;
        logged.isBlocked ||= SANDBOX_MARKER.test(data.detail ?? "");
        return end(logged, exitOfJob(data.detail).code);
      }
      case "session/end-seed":
        if (agent) return;
        for (const logged of this.#jobs.values()) end(logged, null);
        return this.#jobs.clear();
    }
  }

  #begin(key: string, tool: string, args: unknown, turn: number): void {
    const spec = toolSpec(tool);
    if (spec.result !== "terminal") return;
    const command = clip(String(parsed(args)[spec.command!] ?? ""), LONGEST_COMMAND);
    const logged: LoggedCommand = { command, state: "running", exitCode: null, isBlocked: false };
    this.#calls.set(key, { logged, hasJob: false });

    const log = this.#byTurn.get(turn) ?? { kept: [], droppedFailures: 0 };
    const all = [...log.kept, logged];
    const shown = worthShowing(all);
    log.kept = all.filter((one) => one.state === "running" || shown.includes(one));
    log.droppedFailures += all.filter(hasFailed).length - log.kept.filter(hasFailed).length;
    this.#byTurn.set(turn, log);
  }

  #return(key: string, { content, isError }: { content: Block[]; isError?: boolean }): void {
    const call = this.#calls.get(key);
    if (!call) return;
    this.#calls.delete(key);
    const { logged, hasJob } = call;
    const text = textOf(content);
    const ending = text.slice(-2000);
    if (!hasJob && isError) {
      logged.state = /aborted|interrupted/i.test(ending) ? "stopped" : "not_run";
    } else if (!hasJob) {
      const marker = FINAL_EXIT_MARKER.exec(ending);
      end(logged, CUT_SHORT.test(text) ? null : marker ? exitOf(marker).code : 0);
    }
    // A denial for a command that did run is the sandbox's.
    if (call.isDenied && logged.state !== "not_run") logged.isBlocked = true;
    // A command that succeeded may only have printed dsh's marker, from a log.
    if (hasFailed(logged)) {
      logged.isBlocked ||= SANDBOX_MARKER.test(ending);
      // A copy, since a slice would keep the whole output in memory.
      logged.output = structuredClone(tail(text, LONGEST_OUTPUT));
    }
  }
}

function end(logged: LoggedCommand, code: number | null): void {
  logged.state = code === null ? "stopped" : "exited";
  logged.exitCode = code;
}

/** The model wrote them, so they may be anything. */
function parsed(args: unknown): Record<string, unknown> {
  try {
    return Object(typeof args === "string" ? JSON.parse(args) : args) as Record<string, unknown>;
  } catch {
    return {};
  }
}
