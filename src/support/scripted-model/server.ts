import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { basename } from "node:path/posix";
import { text } from "node:stream/consumers";
import { playReply, type Reply } from "./reply.ts";

export interface ModelRequest {
  model: string;
  messages: { role: string; content: unknown }[];
  tools?: { name: string }[];
  /** The key that the request carried. */
  apiKey: string | undefined;
  [field: string]: unknown;
}

export interface Script {
  /** Text that selects this script wherever it is the latest cue in a conversation. */
  readonly cue: string;
  /** Every request that this script has answered. */
  readonly requests: ModelRequest[];
}

/** Writes a reply in the wire format of one API. */
export type Player = (reply: Reply, response: ServerResponse) => Promise<void>;

export const SCRIPTED_TITLE = "Scripted session";
const SCRIPTED_SUMMARY = "Scripted summary.";
/** The answer once a script has run out, or when no cue is found. */
export const UNSCRIPTED_TEXT = "Done.";

/** A stand-in for DeepSeek's API on loopback, so that the real dsh runs with no key. */
export class ScriptedModel {
  /** Every request for a summary. */
  readonly compactions: ModelRequest[] = [];
  readonly #server = createServer((request, response) => {
    this.#answer(request, response).catch(() => response.destroy());
  });
  readonly #scripts: (Script & { replies: Reply[] })[] = [];
  readonly #players = new Map<string, Player>([["messages", playReply]]);

  /** `otherApis` are keyed by the last segment of their path. */
  static async start(otherApis: Record<string, Player> = {}): Promise<ScriptedModel> {
    const model = new ScriptedModel();
    for (const [name, play] of Object.entries(otherApis)) model.#players.set(name, play);
    await once(model.#server.listen(0, "127.0.0.1"), "listening");
    return model;
  }

  /** The variables that point dsh at this model and keep it off the network. */
  get env(): Record<string, string> {
    return {
      DEEPSEEK_BASE_URL: `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`,
      DEEPSEEK_API_KEY: "sk-scripted-model",
      DSH_TELEMETRY_DISABLED: "1",
    };
  }

  /** Queues replies, one per request, for the conversation that holds the cue. */
  script(replies: Reply[], cue = `[script ${this.#scripts.length}]`): Script {
    const script = { cue, requests: [], replies: [...replies] };
    this.#scripts.push(script);
    return script;
  }

  async close(): Promise<void> {
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const play = this.#players.get(basename(request.url?.split("?")[0] ?? ""));
    // A 404 from the Files API makes dsh send images inline.
    if (!play) return void response.writeHead(404).end();
    const body = JSON.parse(await text(request)) as ModelRequest;
    if (request.headers["x-deepseek-harness-compact"]) {
      this.compactions.push(body);
      return play({ text: SCRIPTED_SUMMARY }, response);
    }
    if (!body.tools?.length) return play({ text: SCRIPTED_TITLE }, response);

    const script = this.#latestCued(body);
    script?.requests.push({ ...body, apiKey: request.headers["x-api-key"]?.toString() });
    return play(script?.replies.shift() ?? { text: UNSCRIPTED_TEXT }, response);
  }

  #latestCued({ messages }: ModelRequest) {
    for (const { role, content } of messages.toReversed()) {
      if (role !== "user") continue;
      const blocks =
        typeof content === "string" ? [{ text: content }] : (content as { text?: string }[]);
      for (const block of blocks.toReversed()) {
        const script = this.#scripts.findLast(({ cue }) => block.text?.includes(cue));
        if (script) return script;
      }
    }
    return undefined;
  }
}
