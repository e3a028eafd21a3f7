import * as fc from "fast-check";
import { expect, test } from "vitest";
import { PendingRequests } from "../../src/launcher/relay/pending-requests.ts";
import { BridgeError } from "../../src/support/errors.ts";

const frame = (fields) => `${JSON.stringify({ jsonrpc: "2.0", ...fields })}\n`;

function chunks(text, size) {
  const bytes = Buffer.from(text);
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, i) =>
    bytes.subarray(i * size, (i + 1) * size),
  );
}

test("however the streams are cut, exactly the unanswered requests are rejected, after whole frames only", () => {
  const request = fc.record({
    id: fc.oneof(fc.nat(20), fc.string({ unit: "grapheme" })),
    isAnswered: fc.boolean(),
  });
  const requests = fc.uniqueArray(request, { selector: ({ id }) => id });
  const property = fc.property(requests, fc.integer({ min: 1, max: 200 }), (requests, size) => {
    const pending = new PendingRequests();
    // Each side numbers its own requests, so the same ids also travel the other way.
    const fromClient = requests
      .map(({ id }) => `${frame({ id, method: "ask" })}not json\n${frame({ id, result: {} })}`)
      .join("");
    const fromHost = requests
      .map(
        ({ id, isAnswered }) =>
          frame({ method: "tell" }) +
          frame({ id, method: "ask" }) +
          (isAnswered ? frame({ id, result: {} }) : ""),
      )
      .join("");
    for (const chunk of chunks(fromClient, size)) pending.fromClient(chunk);
    const relayed = chunks(`${fromHost}{"cut":`, size).map((chunk) => pending.fromHost(chunk));

    expect(Buffer.concat(relayed).toString()).toBe(fromHost);
    const rejections = pending
      .rejectAll(new BridgeError("host_lost", "Gone"))
      .split("\n")
      .slice(0, -1);
    expect(rejections.map((line) => JSON.parse(line).id)).toEqual(
      requests.filter(({ isAnswered }) => !isAnswered).map(({ id }) => id),
    );
  });
  fc.assert(property, { seed: 1 });
});
