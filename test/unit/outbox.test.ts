import { Writable } from "node:stream";
import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { LARGEST_BACKLOG, Outbox } from "../../src/handlers/acp/outbox.ts";

/** A client that reads only when told to. */
function slowClient() {
  let written = "";
  let held;
  const stream = new Writable({
    highWaterMark: 1,
    write(chunk, _encoding, done) {
      written += chunk;
      held = done;
    },
  });
  const read = () => {
    const done = held;
    held = undefined;
    done?.();
  };
  async function readAll() {
    while (!stream.writableFinished) await sleep(0, read());
    return written
      .split("\n")
      .slice(0, -1)
      .map((line) => JSON.parse(line));
  }
  return { outbox: new Outbox(stream), stream, read, readAll };
}

const chunk = (sessionUpdate, text) => ({ sessionUpdate, content: { type: "text", text } });
const output = (id, data) => ({
  sessionUpdate: "tool_call_update",
  toolCallId: id,
  _meta: { terminal_output: { terminal_id: id, data } },
});

/** One session's frames and every response, a character at a time, so that merging makes no difference. */
const spelledOut = (frames, session) =>
  frames.flatMap(({ id, params: { sessionId, update } = {} }) => {
    if (!update) return `response ${id}`;
    if (sessionId !== session) return [];
    const text = update.content?.text ?? update._meta?.terminal_output.data ?? "-";
    return [...text].map((char) => `${update.sessionUpdate} ${update.toolCallId} ${char}`);
  });

test("however the client reads, merging loses and reorders nothing", async () => {
  const text = fc.string({ minLength: 1, maxLength: 3, unit: "grapheme" });
  const update = fc.oneof(
    fc
      .tuple(fc.constantFrom("agent_message_chunk", "agent_thought_chunk"), text)
      .map((args) => chunk(...args)),
    fc.tuple(fc.constantFrom("c1", "c2"), text).map((args) => output(...args)),
    fc.constant({ sessionUpdate: "plan", entries: [] }),
  );
  const step = fc.oneof(
    {
      weight: 8,
      arbitrary: fc.record({ params: fc.record({ sessionId: fc.constantFrom("a", "b"), update }) }),
    },
    fc.record({ id: fc.nat() }),
    fc.constant("read"),
  );
  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 60, size: "max" }),
    async (steps) => {
      const { outbox, read, readAll } = slowClient();
      for (const item of steps) {
        if (item === "read") await sleep(0, read());
        else if (item.params) outbox.sendUpdate(item.params.sessionId, item.params.update);
        else outbox.send(item);
      }
      outbox.end();
      const received = await readAll();
      const sent = steps.filter((item) => item !== "read");
      for (const session of ["a", "b"]) {
        expect(spelledOut(received, session)).toEqual(spelledOut(sent, session));
      }
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 100 });
});

test("a burst from two sessions becomes one frame each", async () => {
  const { outbox, readAll } = slowClient();
  for (let i = 0; i < 10_000; i++) {
    outbox.sendUpdate(i % 2 ? "a" : "b", chunk("agent_message_chunk", "x"));
  }
  outbox.end();
  expect(await readAll()).toHaveLength(2);
});

test("a stalled client keeps only the end of a terminal's output", async () => {
  const { outbox, stream, readAll } = slowClient();
  for (let i = 0; i < 400; i++) outbox.sendUpdate("a", output("c1", `${i}\n`.padStart(256 * 1024)));
  expect(stream.destroyed).toBe(false);
  outbox.end();
  const [{ params }] = await readAll();
  expect(params.update._meta.terminal_output.data).toMatch(
    /^\[earlier output omitted\]\n[^]*399\n$/,
  );
});

test("a client that falls too far behind is dropped", () => {
  const { outbox, stream } = slowClient();
  const megabyte = "x".repeat(2 ** 20);
  for (let size = 0; size < LARGEST_BACKLOG; size += megabyte.length) {
    outbox.sendUpdate("a", chunk("agent_message_chunk", megabyte));
  }
  expect(stream.destroyed).toBe(false);
  outbox.sendUpdate("a", chunk("agent_message_chunk", "x"));
  expect(stream.destroyed).toBe(true);
});

test("half a surrogate pair never reaches the wire, and text that spells one does", async () => {
  const { outbox, readAll } = slowClient();
  outbox.send({ result: "\ud83d 😀 \\ud83d" });
  outbox.end();
  expect(await readAll()).toEqual([{ result: "\ufffd 😀 \\ud83d" }]);
});
