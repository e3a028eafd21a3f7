import * as fc from "fast-check";
import { expect, test } from "vitest";
import { projector } from "../support/projection.ts";
import { transcriptOf } from "../support/transcript.ts";

const text = fc.string({ unit: "grapheme", maxLength: 150 });
const call = fc.oneof(
  fc.record({ name: fc.constant("write"), args: fc.record({ content: text, file_path: text }) }),
  fc.record({ name: fc.constant("bash"), args: fc.record({ description: text, command: text }) }),
  fc.record({ name: fc.constant("mcp__a__b"), args: fc.dictionary(text, text, { maxKeys: 3 }) }),
);

function piecesOf({ name, args }, index, size) {
  const json = JSON.stringify(args);
  return Array.from({ length: Math.ceil(json.length / size) }, (_, i) => ({
    type: "bridge/delta",
    data: {
      channel: "call",
      text: json.slice(i * size, (i + 1) * size),
      call: i === 0 ? { index, id: `c${index}`, name } : { index },
    },
  }));
}

test("however a model's calls are streamed, their cards end up as in a replay", () => {
  const answers = fc.array(call, { minLength: 1, maxLength: 4 });
  const capabilities = fc.constantFrom([], ["terminals"]);
  const property = fc.property(
    answers,
    fc.integer({ min: 1, max: 80 }),
    capabilities,
    (calls, size, declared) => {
      const logged = calls.map(({ name, args }, i) => ({
        type: "tool/call",
        data: { callId: `c${i}`, name, arguments: JSON.stringify(args) },
      }));
      const streamed = calls.flatMap((each, i) => piecesOf(each, i, size));
      const cardsOf = (events) =>
        transcriptOf(projector(declared)(...events)).sort((a, b) =>
          a.toolCallId.localeCompare(b.toolCallId),
        );
      expect(cardsOf([...streamed, ...logged])).toEqual(cardsOf(logged));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
});
