import * as fc from "fast-check";
import { expect, test } from "vitest";
import { EDGE_BYTES, LineSplitter } from "../../src/support/rpc/lines.ts";

const LIMIT = 2 * EDGE_BYTES;
const line = fc.oneof(
  fc.string({ unit: "grapheme" }),
  fc.integer({ min: LIMIT - 2, max: LIMIT + 2 }).map((length) => `<${"x".repeat(length - 2)}>`),
);

test("however a stream is cut up, its lines come out whole, or by their ends if too long", () => {
  const property = fc.property(fc.array(line), fc.integer({ min: 1, max: 700 }), (lines, size) => {
    const sent = lines.map((text) => Buffer.from(`${text}\n`));
    const stream = Buffer.concat(sent);
    const splitter = new LineSplitter(LIMIT);
    const got = [];
    for (let at = 0; at < stream.length; at += size) {
      got.push(...splitter.push(stream.subarray(at, at + size)));
    }
    const ends = (bytes) => [bytes.subarray(0, EDGE_BYTES), bytes.subarray(-EDGE_BYTES)];
    expect(got).toEqual(
      sent.map((bytes) => {
        const isOversized = bytes.length - 1 > LIMIT;
        return { bytes: isOversized ? Buffer.concat(ends(bytes)) : bytes, isOversized };
      }),
    );
  });
  fc.assert(property, { seed: 1 });
});
