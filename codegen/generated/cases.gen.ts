// Generated from schemas/meta/cases.schema.json by `npm run generate`. Do not edit.

/**
 * Contract cases, written as conversations. `$session`, `$cwd`, `$request` and `$token` stand for the session, its folder, and the id and progress token of the client's latest request.
 */
export type CasesTable = WrittenCase[];

export interface WrittenCase {
  id: string;
  level: "must" | "if-advertised" | "should";
  summary: string;
  /**
   * A link. In a case file it starts with a key of `rules` in vocabulary.yaml.
   */
  rule: string;
  /**
   * A capability that the client has to advertise.
   */
  needs?: string;
  /**
   * The opening in vocabulary.yaml that comes first. The default is `ready`.
   */
  from?: "nothing" | "connected" | "ready";
  /**
   * Runs only with `--slow`.
   */
  slow?: boolean;
  /**
   * What makes the real bridge play this case, for the drift check.
   */
  bridge?: {
    /**
     * The scripted model's replies.
     */
    model: {
      [k: string]: unknown;
    }[];
    mode?: string;
  };
  /**
   * @minItems 1
   */
  steps: Step[];
}
/**
 * One verb, with modifiers. What is expected matches if it holds the fields named; lists match in length and order. `{$has: x}` matches text or a list that holds x, and `{$repeat: text, times: n}` is long text, and `{$json: value}` is a value as JSON text.
 */
export interface Step {
  /**
   * The user acts.
   */
  user?: {
    do: string;
    [k: string]: unknown;
  };
  /**
   * The client comes to show this.
   */
  shows?: {
    [k: string]: unknown;
  };
  /**
   * Like `shows`, but only to keep in step: skipped for a driver that cannot report it.
   */
  ready?: {
    [k: string]: unknown;
  };
  /**
   * The client calls this method.
   */
  client?: string;
  /**
   * The client has not called this method.
   */
  never?: string;
  /**
   * The client's response to `ask`: its `result` or its `error`.
   */
  answer?: {
    [k: string]: unknown;
  };
  /**
   * The result of the client's request.
   */
  reply?: {
    [k: string]: unknown;
  };
  /**
   * The usual result of that method, with these fields replaced.
   */
  usual?: {
    [k: string]: unknown;
  };
  /**
   * The error for the client's request.
   */
  fail?: {
    [k: string]: unknown;
  };
  /**
   * A request to the client.
   */
  ask?: string;
  /**
   * A notification to the client.
   */
  notify?: string;
  /**
   * Text written to the client as it is.
   */
  raw?: string;
  /**
   * The agent's process ends.
   */
  exit?: true;
  /**
   * Milliseconds.
   */
  wait?: number;
  /**
   * Files written on disk, behind the client's back.
   */
  write?: {
    [k: string]: string;
  };
  /**
   * The user sends this text, and the client calls `session/prompt`.
   */
  prompt?:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * A `session/update`.
   */
  update?: {
    [k: string]: unknown;
  };
  /**
   * An `agent_message_chunk` of this text.
   */
  say?:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * The prompt is answered with this stop reason.
   */
  end?: string;
  /**
   * The model calls this tool, and the client calls `tools/call`.
   */
  call?: string;
  /**
   * That call's result, as text and as structured content. The generator adds the fields that the tool's schema requires.
   */
  result?: {
    [k: string]: unknown;
  };
  /**
   * The params of `client`, `ask` or `notify`, or the arguments of `call`.
   */
  with?: {
    [k: string]: unknown;
  };
  /**
   * Another session than `$session`.
   */
  session?: string;
  /**
   * The id of `ask`, or a label for `client`. Later steps name it to say which request they mean; otherwise they mean the latest.
   */
  id?: string | number;
  /**
   * How often a notification is sent.
   */
  times?: number;
  /**
   * The frame arrives in pieces of this many bytes.
   */
  split?: number;
  /**
   * The frame is outside the schema on purpose.
   */
  unknown?: true;
}
