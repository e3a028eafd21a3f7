// A client that cuts a result leaves its model with broken JSON. So a result is made to fit here,
// where it can say how to get the rest.
import type { Caller } from "../../core/delegation/caller.ts";
import type { ToolName, WaitResult } from "../../generated/mcp/types.gen.ts";
import { clip, head, tail } from "../../support/text.ts";
import { limitsOf } from "./client-limits.ts";
import { essentialResult } from "./essential.ts";
import { withRestAt } from "./views/next.ts";

const SMALLEST_PAGE = 200;
const SHORT_COMMAND = 80;
const SHORT_OUTPUT = 600;
/** These have a total beside them, or say that they hold only the first few. */
const SHORTENED_LISTS = ["files_changed", "files", "conflicts", "left", "denied", "jobs"];

type Result = Record<string, unknown>;

const bytesOf = (value: unknown): number => Buffer.byteLength(JSON.stringify(value));

/** Gives a tool's result as this caller is to see it. */
export async function withinCut<Input extends object>(
  name: ToolName,
  input: Input,
  caller: Caller,
  handle: (input: Input) => Promise<object>,
): Promise<object> {
  const view = (whole: object) =>
    caller.settings.tools === "all" ? whole : essentialResult(name, whole);
  const room = limitsOf(caller).result_bytes;
  const whole = { ...(await handle(input)) } as Result;
  const fits = (result: Result) => room === undefined || bytesOf(view(result)) <= room;
  if (fits(whole)) return view(whole);

  const result = withShortOutputs(withShortLists(whole, room! / 5));
  if (fits(result)) return view(result);
  if ("max_chars" in input && Number(input.max_chars) > SMALLEST_PAGE) {
    const share = Math.min(0.8, room! / bytesOf(view(result)));
    const max_chars = Math.max(SMALLEST_PAGE, Math.floor(Number(input.max_chars) * share));
    return withinCut(name, { ...input, max_chars }, caller, handle);
  }
  if (typeof result.reply !== "string" || result.reply.length <= SMALLEST_PAGE) return view(result);

  // An `output` that is too long can still be read, as the reply that it came from.
  const { output: _output, ...ending } = result as unknown as WaitResult;
  const offset = "reply_offset" in input ? Number(input.reply_offset) : 0;
  for (let reply = ending.reply!; ;) {
    reply = head(reply, Math.floor(reply.length * 0.9));
    const page = { ...withRestAt({ ...ending, reply }, offset + reply.length) };
    if (fits(page) || reply.length < SMALLEST_PAGE) return view(page);
  }
}

function withShortLists(result: Result, room: number): Result {
  const shortened = { ...result };
  for (const key of SHORTENED_LISTS) {
    let list = result[key];
    while (Array.isArray(list) && bytesOf(list) > room) {
      shortened[key] = list = list.slice(0, list.length / 2);
    }
  }
  return shortened;
}

function withShortOutputs(result: Result): Result {
  const { commands, verified } = result as Partial<WaitResult>;
  return {
    ...result,
    commands: commands?.map((one) => ({
      ...one,
      command: clip(one.command, SHORT_COMMAND),
      output: undefined,
    })),
    verified: verified && {
      ...verified,
      command: clip(verified.command, SHORT_COMMAND),
      output: tail(verified.output ?? "", SHORT_OUTPUT),
    },
  };
}
