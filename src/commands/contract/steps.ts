// The generator imports this too, so it takes only types from generated code.
import type { Step, WrittenCase } from "../../generated/contract/case.gen.ts";

export type { Step };
export type Protocol = "acp" | "mcp";
export type Fields = Record<string, unknown>;

export interface Case extends WrittenCase {
  protocol: Protocol;
  /** The schema file that it is written in, or generated from. */
  source: string;
  /** What a driver must be able to do and to report, the opening included. */
  features: { actions: string[]; shows: string[] };
}

export const isFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Spells out a shorthand. Other steps stay as they are. */
export function expand(step: Step): Step[] {
  const { prompt, say, update, end, call, result, ...rest } = step;
  const sessionId = step.session ?? "$session";
  const turn = `the prompt of ${sessionId}`;
  if (prompt !== undefined) {
    const params = { sessionId, prompt: { $has: { type: "text", text: prompt } } };
    return [
      { ...rest, user: { do: "prompt", text: prompt } },
      { client: "session/prompt", with: params, id: turn },
    ];
  }
  if (say !== undefined) {
    const content = { type: "text", text: say };
    return expand({ ...rest, update: { sessionUpdate: "agent_message_chunk", content } });
  }
  if (update) return [{ ...rest, notify: "session/update", with: { sessionId, update } }];
  if (end) return [{ ...rest, reply: { stopReason: end }, id: turn }];
  if (call) {
    const params = { name: call, arguments: step.with };
    return [{ user: { do: "call", ...params } }, { ...rest, client: "tools/call", with: params }];
  }
  if (!result) return [step];
  const content = [{ type: "text", text: { $json: result } }];
  return [{ ...rest, reply: { content, structuredContent: result } }];
}

/** Replaces each `$name` that `variables` has, and builds `$repeat` and `$json`. */
export function fill<Value>(value: Value, variables: Fields): Value {
  const visit = (item: unknown): unknown => {
    if (Array.isArray(item)) return item.map(visit);
    if (typeof item === "string") {
      const [, name = "", path] = /^\$(\w+)(\/.*)?$/.exec(item) ?? [];
      if (!Object.hasOwn(variables, name)) return item;
      return path ? `${variables[name]}${path}` : variables[name];
    }
    if (!isFields(item)) return item;
    if ("$repeat" in item) return String(item.$repeat).repeat(Number(item.times));
    if ("$json" in item) return JSON.stringify(visit(item.$json));
    return Object.fromEntries(Object.entries(item).map(([key, inner]) => [key, visit(inner)]));
  };
  return visit(value) as Value;
}

/** `base` with `changes` applied. A change to null removes the field. */
export const patched = (base: Fields | undefined, changes: Fields | undefined): Fields =>
  Object.fromEntries(Object.entries({ ...base, ...changes }).filter(([, value]) => value !== null));

/** What a driver must be able to report for this view to be checked. Each field of a card or a call counts apart. */
export const featuresOfView = (view: Fields): string[] =>
  Object.entries(view).flatMap(([field, value]) =>
    field === "cards" || field === "calls"
      ? (value as Fields[]).flatMap((item) => Object.keys(item).map((key) => `${field}.${key}`))
      : field,
  );
