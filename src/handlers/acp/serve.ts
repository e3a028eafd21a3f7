import type { Duplex } from "node:stream";
import { setImmediate as nextTick } from "node:timers/promises";
import { agent, type AnyMessage } from "@agentclientprotocol/sdk";
import type { Bridge } from "../../core/bridge.ts";
import type { Launch } from "../../core/run/client.ts";
import { ROUTES } from "../../generated/acp/routes.gen.ts";
import type { BridgeError } from "../../support/errors.ts";
import { idOf, type RequestId } from "../../support/rpc/json-limits.ts";
import { NOT_RPC, readJsonLines } from "../../support/rpc/json-lines.ts";
import { Connection } from "./connection.ts";
import { Outbox } from "./outbox.ts";

/** Reading pauses at this many unhandled messages, so a flood waits in the sender's pipe. */
const INBOX_SIZE = 256;

/** Serves one client. Resolves once it has gone and its sessions are saved. */
export async function serveAcp(bridge: Bridge, stream: Duplex, launch: Launch): Promise<void> {
  const outbox = new Outbox(stream);
  const connection = new Connection(bridge, launch, outbox, (method, params, cancellationSignal) =>
    link.client.request(method, params, { cancellationSignal }),
  );
  const app = agent({ name: "dsh-bridge" });
  for (const route of ROUTES) route(app, connection);
  const inbox = openInbox(stream, outbox);
  const link = app.connect({
    readable: inbox.messages,
    writable: new WritableStream({ write: (message) => outbox.send(message) }),
  });
  stream.on("error", () => stream.destroy()).on("close", () => link.close());

  bridge.connect(connection);
  await Promise.race([link.closed, inbox.exhausted]);
  // A client that has only closed its input still gets its answers, and sees its turns end.
  await connection.close();
  await nextTick();
  link.close();
  outbox.end();
}

/** `exhausted` resolves when the input has ended and every message has reached its handler. */
function openInbox(stream: Duplex, outbox: Outbox) {
  const { promise: emptied, resolve } = Promise.withResolvers<void>();
  let isOpen = true;
  const checkEmptied = ({ desiredSize }: ReadableStreamDefaultController) =>
    stream.readableEnded && desiredSize === INBOX_SIZE && resolve();

  function refuse(error: BridgeError, id: RequestId): void {
    outbox.send({ jsonrpc: "2.0", id, error: error.toRpc() });
    // Refused messages skip the inbox and its limit, so reading pauses here to let other clients be served.
    if (!stream.isPaused()) setImmediate(() => stream.resume());
    stream.pause();
  }

  const messages = new ReadableStream<AnyMessage>(
    {
      start(controller) {
        readJsonLines(stream, {
          onMessage(message) {
            if (!isOpen) return;
            if (!isRpc(message)) return refuse(NOT_RPC, idOf(message));
            controller.enqueue(message);
            if (controller.desiredSize! <= 0) stream.pause();
          },
          onRefusal: refuse,
        });
        stream.on("end", () => checkEmptied(controller));
      },
      pull(controller) {
        stream.resume();
        checkEmptied(controller);
      },
      cancel: () => void (isOpen = false),
    },
    { highWaterMark: INBOX_SIZE },
  );
  return { messages, exhausted: emptied.then(() => nextTick()) };
}

/** The SDK would refuse the rest itself, but with no id, and with the whole message quoted. */
function isRpc(message: unknown): message is AnyMessage {
  const fields = Object(message) as Record<string, unknown>;
  const { jsonrpc, id = null, method } = fields;
  // A faulty response still has to settle the request that it answers.
  if (method === undefined) return ["id", "result", "error"].some((key) => key in fields);
  return jsonrpc === "2.0" && typeof method === "string" && id === idOf(message);
}
