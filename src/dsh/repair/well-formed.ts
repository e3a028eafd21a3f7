// dsh cuts text by UTF-16 units, which can leave half an emoji. A provider refuses such a request,
// and so every later one. The log keeps its text, and the same half always gets the same stand-in.
import type { ModelRequest } from "./types.ts";

/** A whole pair, or else a lone half, or else an escaped backslash, after which `u` starts no escape. */
const JSON_ESCAPE = /\\ud[89ab]..\\ud[c-f]..|(\\ud[89a-f]..)|\\\\/gi;

/** A conversation's messages are the same frozen objects in each request, so each is checked once. */
const mended = new WeakMap<object, object>();

/** Gives the request itself if all of its text is well formed. */
export function wellFormed(request: ModelRequest): ModelRequest {
  const messages = mapSharing(request.messages, (message) => {
    if (!mended.has(message)) mended.set(message, mend(message));
    return mended.get(message) as typeof message;
  });
  const tools = mend(request.tools);
  if (messages === request.messages && tools === request.tools) return request;
  return { ...request, messages, tools, toolHistory: mend(request.toolHistory) };
}

function mend<Value>(value: Value): Value {
  if (typeof value === "string") return value.toWellFormed() as Value;
  if (Array.isArray(value)) return mapSharing(value, mend) as Value;
  if (typeof value !== "object" || value === null) return value;
  let copy: Value | undefined;
  for (const [key, field] of Object.entries(value)) {
    const whole = key === "arguments" && typeof field === "string" ? mendJson(field) : mend(field);
    if (!Object.is(whole, field)) copy = { ...(copy ?? value), [key]: whole };
  }
  return copy ?? value;
}

/** A call's arguments are JSON, in which the half may be written as an escape. */
function mendJson(json: string): string {
  return json
    .toWellFormed()
    .replace(JSON_ESCAPE, (escape, half?: string) => (half ? "\\ufffd" : escape));
}

function mapSharing<Item>(items: readonly Item[], change: (item: Item) => Item): readonly Item[] {
  const changed = items.map((item) => change(item));
  return changed.every((item, i) => Object.is(item, items[i])) ? items : changed;
}
