import { setImmediate as nextTick } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { mergeDeltas } from "../../src/dsh/tuning/merged-deltas.ts";

const text = (text, index = 0) => Object.freeze({ type: "text-delta", index, text });

/** Each piece arrives in a turn of the event loop of its own, as from a socket. */
async function* arriving(...pieces) {
  for (const piece of pieces) {
    await nextTick();
    yield* piece;
  }
}

const index = fc.nat(1);
const chunk = fc.oneof(
  fc.record({ type: fc.constantFrom("text-delta", "reasoning-delta"), index, text: fc.string() }),
  fc.record({
    type: fc.constant("tool-call-delta"),
    index,
    id: fc.constantFrom("a", "b"),
    argumentsDelta: fc.string(),
  }),
  fc.record({ type: fc.constantFrom("block-start", "block-end", "later-kind"), index }),
);

/** One entry for each character, with all else that its chunk says. */
const spelledOut = (chunks) =>
  chunks.flatMap(({ text, argumentsDelta, ...rest }) =>
    (text ?? argumentsDelta ?? "-").split("").map((character) => ({ ...rest, character })),
  );

test("merging keeps every character, in order and in its block", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(fc.array(chunk)), async (pieces) => {
      const merged = await Array.fromAsync(mergeDeltas(arriving(...pieces)));
      expect(spelledOut(merged)).toEqual(spelledOut(pieces.flat()));
    }),
    { seed: 1 },
  );
});

test("deltas that arrive together become one, and a call keeps the name on its first", async () => {
  const call = { type: "tool-call-delta", index: 1, id: "a" };
  const piece = [
    text("a"),
    text("b"),
    { ...call, name: "bash", argumentsDelta: "{" },
    { ...call, argumentsDelta: "}" },
  ];
  expect(await Array.fromAsync(mergeDeltas(arriving(piece)))).toEqual([
    text("ab"),
    { ...call, name: "bash", argumentsDelta: "{}" },
  ]);
});

test("a delta does not wait for the next, and a reader that leaves closes the source", async () => {
  const [second, closed] = [Promise.withResolvers(), Promise.withResolvers()];
  async function* source() {
    try {
      yield text("a");
      yield await second.promise;
      await new Promise(() => {});
    } finally {
      closed.resolve(true);
    }
  }
  for await (const first of mergeDeltas(source())) {
    expect(first).toEqual(text("a"));
    break;
  }
  second.resolve(text("b"));
  expect(await closed.promise).toBe(true);
});

test("a failure comes after the text before it", async () => {
  async function* source() {
    yield text("a");
    throw new Error("cut");
  }
  const merged = mergeDeltas(source());
  expect((await merged.next()).value).toEqual(text("a"));
  await expect(merged.next()).rejects.toThrow("cut");
});
