import * as fc from "fast-check";
import { expect, test } from "vitest";
import { Exchange } from "../../src/launcher/relay/exchange.ts";
import { BridgeError } from "../../src/support/errors.ts";

const abandon = (exchange) =>
  exchange
    .abandon(new BridgeError("host_lost", "Gone"))
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));

test("when a host ends, exactly the unanswered requests are rejected", () => {
  const request = fc.record({ id: fc.oneof(fc.nat(20), fc.string()), isAnswered: fc.boolean() });
  const property = fc.property(
    fc.uniqueArray(request, { selector: ({ id }) => id }),
    (requests) => {
      const exchange = new Exchange("acp");
      for (const { id } of requests) exchange.fromClient({ id, method: "ask" });
      for (const { id, isAnswered } of requests) {
        // Each side numbers its own requests, so the same ids also travel the other way.
        exchange.fromHost({ id, method: "ask" });
        exchange.fromClient({ id, result: {} });
        if (isAnswered) exchange.settle(id);
      }
      expect(abandon(exchange).map(({ id }) => id)).toEqual(
        requests.filter(({ isAnswered }) => !isAnswered).map(({ id }) => id),
      );
    },
  );
  fc.assert(property, { seed: 1 });
});

test("a client's answer reaches only the request that it was for, however many hosts have ended", () => {
  const property = fc.property(fc.array(fc.nat(4), { minLength: 1 }), (requestsOfEachHost) => {
    const exchange = new Exchange("acp");
    let stale = [];
    for (const count of requestsOfEachHost) {
      const ids = Array.from({ length: count }, (_, id) => id);
      const seen = ids.map((id) => exchange.fromHost({ id, method: "ask" }).id);
      for (const id of stale) expect(exchange.fromClient({ id, result: {} })).toBeUndefined();
      if (count > 0) expect(exchange.fromClient({ id: seen[0], result: {} }).id).toBe(0);
      if (count > 1) {
        const withdrawal = { method: "$/cancel_request", params: { requestId: 1 } };
        expect(exchange.fromHost(withdrawal).params.requestId).toBe(seen[1]);
      }
      expect(abandon(exchange).map(({ params }) => params.requestId)).toEqual(seen.slice(2));
      stale = [...stale, ...seen];
    }
  });
  fc.assert(property, { seed: 1 });
});
