// Bad input, made from the valid examples in the tables.
import * as fc from "fast-check";
import { pathsIn, valueAt, withValueAt } from "../../../codegen/lib/values.ts";

export interface Request {
  method: string;
  params: object;
  /** Paths into `params` of the fields that it could also have. */
  optional?: string[][];
}

export interface BadInput {
  /** What was done to the request, for a report. */
  label: string;
  bytes: Buffer;
  /** An odd value in a field may be a legal one. It still needs its answer. */
  mayBeAccepted: boolean;
}

const MIB = 2 ** 20;
/** Stands where raw text will be put. */
const HOLE = "<hole>";

const nested = (depth: number) => "[".repeat(depth) + "]".repeat(depth);
const listOf = (item: string, count: number) => `[${`${item},`.repeat(count - 1)}${item}]`;

/** Each is JSON text. None names a command, an address or a folder outside the project. */
const ODD_VALUES: Record<string, (original: unknown) => string> = {
  null: () => "null",
  "a boolean": () => "true",
  "a negative number": () => "-1",
  "a fraction": () => "0.5",
  infinity: () => "1e999",
  "an empty string": () => '""',
  "a NUL": () => '"a\\u0000b"',
  "half a surrogate pair": () => '"\\ud83d"',
  "an inherited name": () => '"constructor"',
  "a prototype": () => '{"__proto__":{"type":"text"}}',
  "a list of nothing": () => "[null,[],{}]",
  "a long string": () => `"${"x".repeat(MIB / 4)}"`,
  "itself with a long tail": (original) => JSON.stringify(String(original) + "/a".repeat(MIB / 8)),
  "a long key": () => `{"${"x".repeat(MIB / 4)}":1}`,
  "a long list": () => listOf("{}", 20_000),
  "itself many times": (original) => listOf(JSON.stringify([original].flat()[0] ?? 0), 2000),
  "a tag that never ends": () => JSON.stringify(`<link name="${'" uri="'.repeat(MIB / 32)}`),
};

const JUST_FITS = "a string that just fits";

const oversizedValues = (limit: number): Record<string, () => string> => ({
  "a string past the limit": () => `"${"x".repeat(limit)}"`,
  [JUST_FITS]: () => `"${"a ".repeat(limit / 2 - 1000)}"`,
  "deep nesting": () => nested(MIB),
  "millions of values": () => listOf("{}", Math.floor(limit / 3) - 1000),
});

const BROKEN_FRAMES: Record<string, (frame: string, at: number) => string | Buffer> = {
  "cut short": (frame, at) => frame.slice(0, at),
  "without its start": (frame, at) => frame.slice(at),
  "twice on a line": (frame) => frame + frame,
  "in UTF-16": (frame) => Buffer.from(frame, "utf16le"),
  "with bytes of no encoding": (frame, at) =>
    Buffer.concat([Buffer.from([0xff, 0xc0, 0]), Buffer.from(frame.slice(at))]),
  "as a string": (frame) => JSON.stringify(frame),
  "of another version": (frame) => frame.replace('"2.0"', '"1.0"'),
  "with an object for an id": (frame) => frame.replace(/"id":\d+/, '"id":{}'),
  "with a number for a method": (frame) => frame.replace(/"method":"[^"]*"/, '"method":7'),
  "with an unknown method": (frame) => frame.replace('"method":"', "$&no/"),
  "with a long method": (frame) => frame.replace('"method":"', `$&${"x".repeat(MIB)}`),
  "with a long id and no method": (frame) =>
    frame.replace(/"id":\d+,"method":"/, `"id":"${"x".repeat(MIB)}","method":"no/`),
};

/** One input in this many is oversized, since those take the most time to send. */
const OVERSIZED_EVERY = 30;

/**
 * The same inputs for the same seed. Each is built from `requests()` as it is then, so that it can
 * name a session that is open. `limit` is the transport's largest message, in bytes.
 */
export async function* badInputs(
  { seed, count, limit }: { seed: number; count: number; limit: number },
  requests: () => Request[],
): AsyncGenerator<BadInput> {
  const dice = await fc.sample(fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat())), {
    seed,
    numRuns: count,
  });
  for (const [index, [which, fault, place]] of dice.entries()) {
    const { method, params, optional = [] } = pick(requests(), which);
    const frame = { jsonrpc: "2.0", id: index, method, params };
    const subject = "name" in params ? params.name : method;
    const isOversized = index % OVERSIZED_EVERY === OVERSIZED_EVERY - 1;
    if (!isOversized && index % 4 === 0) {
      const [how, damage] = pick(Object.entries(BROKEN_FRAMES), fault);
      const text = JSON.stringify(frame);
      const bytes = Buffer.from(damage(text, 1 + (place % (text.length - 1))));
      yield { label: `${subject} ${how}`, bytes, mayBeAccepted: false };
      continue;
    }
    const [what, value] = isOversized
      ? pick(Object.entries(oversizedValues(limit)), Math.floor(index / OVERSIZED_EVERY))
      : pick(Object.entries(ODD_VALUES), fault);
    const path = ["params", ...pick([[], ...pathsIn(params), ...optional], place)];
    const holed = JSON.stringify(withValueAt(frame, path, HOLE));
    const text = holed.replace(`"${HOLE}"`, () => value(valueAt(frame, path)));
    const label = `${subject} with ${what} as ${path.join(".")}`;
    yield { label, bytes: Buffer.from(text), mayBeAccepted: !isOversized || what === JUST_FITS };
  }
}

const pick = <Item>(items: Item[], roll: number): Item => items[roll % items.length]!;
