import type * as acp from "@agentclientprotocol/sdk";
import { untilAborted } from "../../support/async.ts";
import type { Reply, ScriptedCall } from "../../support/scripted-model/reply.ts";
import type { ModelRequest, Script } from "../../support/scripted-model/server.ts";
import { withAcpAgent } from "../rehearsal/acp.ts";
import type { Stage } from "../rehearsal/stage.ts";

export interface Turn {
  stopReason: string;
  /** What the editor was shown as the agent's words. */
  text: string;
  /** How many approvals were asked for. Each was refused. */
  approvals: number;
  requests: ModelRequest[];
}

/** A dsh that took too long may only have had a busy machine. */
export class TooSlow extends Error {}

interface ToolOffer {
  name: string;
  input_schema?: { required?: string[]; properties?: Record<string, { type?: string }> };
}

/** Plays the editor and the model on either side of one dsh. */
export class Examiner {
  readonly stage: Stage;
  readonly agent: acp.ClientContext;
  readonly #seen: Map<string, Pick<Turn, "text" | "approvals">>;
  readonly #scripts: Script[] = [];
  #callsMade = 0;

  /** Boots the stage's dsh, which may take `bootMs`, and ends it after `examine`. */
  static async run<Result>(
    stage: Stage,
    bootMs: number,
    examine: (examiner: Examiner) => Promise<Result>,
  ): Promise<Result> {
    const seen = new Map<string, Pick<Turn, "text" | "approvals">>();
    const invocation = stage.invocation("acp");
    invocation.env = { ...invocation.env, DSH_BRIDGE_START_SECONDS: String(bootMs / 1000) };
    return withAcpAgent(invocation, (agent) => examine(new Examiner(stage, agent, seen)), {
      update(update, sessionId) {
        if (update.sessionUpdate !== "agent_message_chunk" || update.content.type !== "text") {
          return;
        }
        const turn = seen.get(sessionId);
        if (turn) turn.text += update.content.text;
      },
      async permission({ sessionId, options }) {
        const turn = seen.get(sessionId);
        if (turn) turn.approvals++;
        const { optionId } = options.find(({ kind }) => kind === "reject_once")!;
        return { outcome: { outcome: "selected", optionId } };
      },
    });
  }

  private constructor(
    stage: Stage,
    agent: acp.ClientContext,
    seen: Map<string, Pick<Turn, "text" | "approvals">>,
  ) {
    this.stage = stage;
    this.agent = agent;
    this.#seen = seen;
  }

  /** Every request that a script has answered so far. */
  get requests(): ModelRequest[] {
    return this.#scripts.flatMap(({ requests }) => requests);
  }

  /** A new session, put into each of `modes` in turn. */
  async session(...modes: string[]): Promise<string> {
    const { sessionId } = await this.agent.request("session/new", {
      cwd: this.stage.project,
      mcpServers: [],
    });
    for (const modeId of modes) await this.agent.request("session/set_mode", { sessionId, modeId });
    return sessionId;
  }

  script(replies: Reply[]): Script {
    const script = this.stage.model.script(replies);
    this.#scripts.push(script);
    return script;
  }

  /** Runs a turn in which the model gives these replies. */
  async play(sessionId: string, replies: Reply[]): Promise<Turn> {
    const { cue, requests } = this.script(replies);
    return { ...(await this.prompt(sessionId, cue)), requests };
  }

  async prompt(sessionId: string, text: string): Promise<Omit<Turn, "requests">> {
    const turn = this.watch(sessionId);
    const { stopReason } = await this.agent.request("session/prompt", {
      sessionId,
      prompt: [{ type: "text", text }],
    });
    return { ...turn, stopReason };
  }

  /** Gathers what the session shows from now on. */
  watch(sessionId: string): Pick<Turn, "text" | "approvals"> {
    const turn = { text: "", approvals: 0 };
    this.#seen.set(sessionId, turn);
    return turn;
  }

  /** Known after the first turn. */
  offers(tool: string): boolean {
    return this.#offer(tool) !== undefined;
  }

  /** A call with `input`, and a word for any other text that this version of the tool insists on. */
  call(name: string, input: Record<string, unknown>): ScriptedCall {
    const { required = [], properties = {} } = this.#offer(name)?.input_schema ?? {};
    const texts = required.filter((key) => properties[key]?.type === "string");
    const filler = `trial${this.#callsMade++}`;
    return { name, input: { ...Object.fromEntries(texts.map((key) => [key, filler])), ...input } };
  }

  #offer(tool: string): ToolOffer | undefined {
    return this.requests[0]?.tools?.find(({ name }) => name === tool);
  }
}

export function inTime<Result>(work: Promise<Result>, ms: number): Promise<Result> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new TooSlow("the time for the trial ran out")), ms);
  return untilAborted(work, late.signal).finally(() => clearTimeout(timer));
}

/** What the model was told of its calls. */
export const resultsIn = ({ requests }: Pick<Turn, "requests">): string =>
  JSON.stringify(
    requests
      .at(-1)
      ?.messages.flatMap(({ content }) => content as { type?: string }[])
      .filter(({ type }) => type === "tool_result") ?? [],
  );
