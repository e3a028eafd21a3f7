import * as fc from "fast-check";
import { expect, test } from "vitest";
import { diffContent } from "../../src/handlers/acp/cards/diff.ts";
import { fenced } from "../../src/handlers/acp/markdown.ts";
import { projector } from "../support/projection.ts";
import { transcriptOf } from "../support/transcript.ts";

const SEEDED = { seed: 1, numRuns: 300 };

test("whatever a model passes and a tool returns, frames are valid and every card is closed", async () => {
  const callId = fc.constantFrom("c1", "c2", "c3");
  const jobId = fc.constantFrom("j1", "j2");
  const argument = fc.constantFrom(
    "file_path",
    "command",
    "content",
    "old_string",
    "new_string",
    "offset",
    "pattern",
    "workdir",
    "plan",
  );
  const event = fc.oneof(
    fc.record({
      type: fc.constant("tool/call"),
      data: fc.record({
        callId,
        name: fc.constantFrom(
          "bash",
          "read",
          "write",
          "edit",
          "grep",
          "subagent",
          "exit_plan_mode",
          "__proto__",
          "",
        ),
        arguments: fc.oneof(
          fc.string(),
          fc.json(),
          fc.dictionary(argument, fc.jsonValue({ maxDepth: 1 })).map(JSON.stringify),
        ),
      }),
    }),
    fc.record({
      type: fc.constant("tool/result"),
      data: fc.record({
        message: fc.record({
          toolCallId: callId,
          isError: fc.boolean(),
          content: fc.array(
            fc.record({ type: fc.constantFrom("text", "image", "new"), text: fc.string() }),
          ),
        }),
        meta: fc.oneof(
          fc.jsonValue(),
          fc.record({ diffs: fc.array(fc.jsonValue({ maxDepth: 1 })) }),
        ),
      }),
    }),
    fc.record({
      type: fc.constant("job/registered"),
      data: fc.record({ jobId, toolCall: fc.record({ callId }) }),
    }),
    fc.record({
      type: fc.constant("job/settled"),
      data: fc.record({ jobId, detail: fc.string() }),
    }),
    fc.record({
      type: fc.constant("bridge/output"),
      data: fc.record({ jobId, text: fc.string() }),
    }),
  );
  const ending = [
    { type: "turn/end", data: { reason: null } },
    { type: "session/end-seed", data: {} },
  ];
  const property = fc.property(
    fc.subarray(["terminals"]),
    fc.array(event),
    (capabilities, events) => {
      const cards = transcriptOf(projector(capabilities)(...events, ...ending));
      expect(cards.filter(({ status, title }) => status === "in_progress" || !title)).toEqual([]);
    },
  );
  await fc.assert(property, SEEDED);
});

test("however much of an answer was streamed, it is shown exactly once", async () => {
  const property = fc.property(
    fc.array(fc.string({ minLength: 1 }), { minLength: 1 }),
    fc.nat(),
    (pieces, count) => {
      const deltas = pieces
        .slice(0, count % (pieces.length + 1))
        .map((text) => ({ type: "bridge/delta", data: { channel: "text", text } }));
      const commit = {
        type: "assistant/message",
        data: { message: { content: pieces.map((text) => ({ type: "text", text })) } },
      };
      expect(transcriptOf(projector()(...deltas, commit))).toEqual([
        { role: "agent", text: pieces.join("") },
      ]);
    },
  );
  await fc.assert(property, SEEDED);
});

test("the diff of a large file is cut down to lines that still make the same change", async () => {
  const lines = Array.from({ length: 30_000 }, (_, i) => `line ${i}\n`);
  const position = fc.oneof(
    fc.nat(lines.length),
    fc.constantFrom(0, 1, lines.length - 1, lines.length),
  );
  const property = fc.property(
    position,
    fc.nat(3),
    fc.string({ minLength: 1 }),
    (at, removed, added) => {
      const [before, after] = [lines.join(""), lines.toSpliced(at, removed, added).join("")];
      const { oldText, newText } = diffContent("/a", before, after);
      expect(oldText.length).toBeLessThan(200);
      expect(before.replace(oldText, () => newText) === after).toBe(true);
    },
  );
  await fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test("output cannot close its own code fence", () => {
  expect(fenced("a\n```\n# b")).toBe("````\na\n```\n# b\n````");
});
