import type { CallResult, SupervisedCall, Verdict } from "../../dsh/agent/supervisor.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import type { ToolSpec } from "../../generated/mappings/tools.gen.ts";
import { logFailure } from "../../support/log.ts";
import type { Run } from "./run.ts";

/** A tool call of the agent or a subagent, or one made inside `run_code`. */
export interface Call extends SupervisedCall {
  run: Run;
  effect: ToolSpec["effect"];
  /** The absolute path that it names, if it names one. */
  path: string | undefined;
  /** Where its relative paths start. */
  cwd: string;
  /** The wider sandbox that its arguments ask for. */
  access: string | undefined;
  /** The ids that lead to the subagent that made it. Empty for the agent's own. */
  lineage: readonly string[];
}

/** A command or a workflow that dsh runs, and that can outlive its call and its turn. */
export interface Job {
  id: string;
  label: string;
  callId: string;
  run: Run;
  /** The sandbox that it was started in, and keeps. */
  sandbox: string;
  startedAt: number;
  lineage: readonly string[];
}

type Awaitable<T> = T | Promise<T>;

/** How checkpoints, budgets and the like take part in a session's work, in the order that they fire. */
export interface Hooks {
  /** Just before a prompt goes to dsh, and so before its first token. Throw to fail the prompt. */
  beforeRun?(run: Run): Awaitable<void>;
  /** Before each model request. If the run has been stopped by then, none is made. */
  beforeStep?(run: Run, lineage: readonly string[]): Awaitable<void>;
  /** Before any approval. The strictest of all verdicts wins. */
  reviewCall?(call: Call): Awaitable<Verdict | undefined>;
  /** Around each wait for a person's approval, which dsh may also ask for in the middle of a call. */
  beforeApproval?(call: Call): Awaitable<void>;
  afterApproval?(call: Call): Awaitable<void>;
  /** After any approval, just before the tool runs. Throw to refuse: the model gets the message. */
  beforeCall?(call: Call): Awaitable<void>;
  /** Before the result is logged, also after a refusal by `beforeCall`. The model reads what it returns. */
  afterCall?(call: Call, result: CallResult): Awaitable<string | void>;
  /** A job that outlived its call has ended. The next call and the next outcome wait for this. */
  afterJob?(job: Job): Awaitable<void>;
  /** The work is quiet or stopped. Text that it returns goes to the model as a further turn of the run. */
  beforeOutcome?(run: Run): Awaitable<string | void>;
  /** Every live event, once the ledger and the run have counted it. */
  onEvent?(event: SessionEvent, lineage: readonly string[], run: Run): void;
  /** Resolves once all that it has recorded is on disk. */
  flush?(): Promise<void>;
  /** The session's agent has been closed. */
  onClose?(): Awaitable<void>;
}

type Arguments<Name extends keyof Hooks> = Parameters<NonNullable<Hooks[Name]>>;
type Result<Name extends keyof Hooks> = NonNullable<
  Exclude<Awaited<ReturnType<NonNullable<Hooks[Name]>>>, void>
>;

/** One session's hooks. They are called one after another, in the order that they were added. */
export class HookList {
  readonly #all = new Set<Hooks>();

  /** Returns the way to remove them. */
  add(hooks: Hooks): () => void {
    this.#all.add(hooks);
    return () => void this.#all.delete(hooks);
  }

  /** Gives what they returned. The first failure rejects. */
  call<Name extends keyof Hooks>(name: Name, ...args: Arguments<Name>): Promise<Result<Name>[]> {
    return this.#each(name, args, (error) => {
      throw error;
    });
  }

  /** The same for something that has happened already, where a failure can only be logged. */
  notify<Name extends keyof Hooks>(name: Name, ...args: Arguments<Name>): Promise<Result<Name>[]> {
    return this.#each(name, args, logFailure(`the hook ${name}`));
  }

  onEvent(event: SessionEvent, lineage: readonly string[], run: Run): void {
    for (const hooks of this.#all) hooks.onEvent?.(event, lineage, run);
  }

  async #each<Value>(name: keyof Hooks, args: unknown[], onFailure: (error: unknown) => void) {
    const results: Value[] = [];
    for (const hooks of this.#all) {
      if (!hooks[name]) continue;
      try {
        const result = (await Reflect.apply(hooks[name], hooks, args)) as Value | undefined;
        if (result) results.push(result);
      } catch (error) {
        onFailure(error);
      }
    }
    return results;
  }
}
