import { randomUUID } from "node:crypto";
import type { IncomingMessage, ServerResponse } from "node:http";
import { toNodeHandler } from "@modelcontextprotocol/node";
import {
  createMcpHandler,
  isInitializeRequest,
  isJSONRPCNotification,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
  type RequestId,
} from "@modelcontextprotocol/server";
import type { Bridge } from "../../../core/bridge.ts";
import type { Launch } from "../../../core/run/client.ts";
import { logFailure } from "../../../support/log.ts";
import { createServer } from "../server.ts";
import { admit, readBody, Refusal } from "./admission.ts";
import { HttpClients, type HttpClient } from "./clients.ts";
import {
  acceptStreams,
  asPlainJson,
  requestIdsOf,
  takesStreams,
  wantsProgress,
  withCapabilities,
} from "./plain-json.ts";

export interface HttpOptions {
  path: string;
  token: string;
  /** The address that the server is bound to, which for dsh's own need not be loopback. */
  hostName(): string;
  /** What `<path>/info` serves. */
  info(): object;
}

interface Visitor {
  key: string;
  client: HttpClient;
  /** Whether this is an `initialize`, and `key` its new session id. */
  isNew: boolean;
}

/** The 2026-07-28 revision has no session id, so a client that wants to own sessions names itself with this. */
const CLIENT_HEADER = "dsh-client-id";

/** Streamable HTTP for every revision, as a handler that any Node server can mount. */
export class McpHttpHandler {
  readonly #options: HttpOptions;
  readonly #clients: HttpClients;
  readonly #namedBy = new WeakMap<Request, HttpClient>();
  readonly #sessionless = createMcpHandler(({ era, requestInfo }) => {
    const named = requestInfo && this.#namedBy.get(requestInfo);
    return createServer(
      (canAskPerson) => (named ?? this.#clients.anonymous(canAskPerson)).connection,
      this.#clients.tools,
      { canPush: era === "modern" },
    );
  });

  constructor(bridge: Bridge, launch: Launch, options: HttpOptions) {
    this.#options = options;
    this.#clients = new HttpClients(bridge, launch);
  }

  /** Never rejects. */
  readonly handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    try {
      admit(request, this.#options.token, this.#options.hostName());
      await this.#route(request, response);
    } catch (error) {
      if (!(error instanceof Refusal)) logFailure("serving an HTTP request")(error);
      if (response.headersSent) response.destroy();
      else {
        (error instanceof Refusal ? error : new Refusal(500, "See the host's log.")).send(response);
      }
    }
  };

  /** Answers the calls that are waiting, and stops the work of every client. */
  async close(): Promise<void> {
    await this.#clients.close();
    await this.#sessionless.close();
  }

  async #route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { path, info } = this.#options;
    const asked = request.url?.split("?")[0]?.replace(/\/$/, "");
    if (asked === `${path}/info`) {
      response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(info()));
      return;
    }
    if (asked !== path) throw new Refusal(404, `MCP is served at ${path}.`);

    const body = request.method === "POST" ? withCapabilities(await readBody(request)) : undefined;
    const visitor = this.#identify(request, body);
    if (visitor && request.method === "DELETE") {
      await this.#clients.remove(visitor.key);
      return void response.writeHead(200).end();
    }
    const endRequest = visitor?.client.lease.begin();
    // The SDK's adapter ends a response that its client has dropped, so this must look first.
    if (response.destroyed) endRequest?.(true);
    else response.once("close", () => endRequest?.(!response.writableFinished));
    // The adapter holds the headers back until the first event, which for this stream is far off.
    if (request.method === "GET") flushOnHead(response);
    const fetch = (webRequest: Request) => this.#answer(webRequest, body, visitor);
    await toNodeHandler({ fetch }, { onerror: logFailure("serving a request") })(
      request,
      response,
      body,
    );
  }

  #identify({ headers }: IncomingMessage, body: unknown): Visitor | undefined {
    if (isInitializeRequest(body)) {
      const key = randomUUID();
      return { key, client: this.#clients.add(key), isNew: true };
    }
    const sessionId = headers["mcp-session-id"];
    const key =
      sessionId?.toString() ??
      (headers[CLIENT_HEADER] && `named ${headers[CLIENT_HEADER].toString()}`);
    if (!key) return undefined;
    const client = this.#clients.find(key) ?? (sessionId === undefined && this.#clients.add(key));
    if (client) return { key, client, isNew: false };
    throw new Refusal(404, "This Mcp-Session-Id is not known. Send initialize again.", {
      rpcCode: -32001,
    });
  }

  async #answer(
    request: Request,
    parsedBody: unknown,
    visitor: Visitor | undefined,
  ): Promise<Response> {
    const client = visitor?.client;
    const canStream = takesStreams(request);
    const isLegacy = await isLegacyRequest(request, parsedBody);
    if (isLegacy && visitor?.isNew) await openSession(visitor, canStream);
    if (client) this.#namedBy.set(request, client);
    if (request.method === "POST") acceptStreams(request);

    // Scripts reuse one id. The session's transport would give both answers to the later request.
    const ids = requestIdsOf(parsedBody);
    using claim = client?.claim(ids);
    const transport = isLegacy && claim ? client?.transport : undefined;
    if (transport) request.signal.addEventListener("abort", () => abandon(transport, ids));
    const response = await (transport
      ? transport.handleRequest(request, { parsedBody })
      : this.#sessionless.fetch(request, { parsedBody }));
    // The SDK sends nothing more for a cancelled request, yet leaves its stream open.
    if (isJSONRPCNotification(parsedBody) && parsedBody.method === "notifications/cancelled") {
      transport?.closeSSEStream(parsedBody.params?.requestId as RequestId);
    }

    const mayPush = !isLegacy || wantsProgress(parsedBody) || client?.lease.caller.canAskPerson;
    const isStreamed = request.method !== "POST" || (canStream && mayPush);
    return isStreamed ? response : await asPlainJson(response, Array.isArray(parsedBody));
  }
}

async function openSession({ key, client }: Visitor, canPush: boolean): Promise<void> {
  client.transport = new WebStandardStreamableHTTPServerTransport({
    sessionIdGenerator: () => key,
  });
  const { connection } = client;
  await createServer(() => connection, connection.caller.settings.tools, { canPush }).connect(
    client.transport,
  );
}

/** The SDK would let the calls of a dropped request wait on. With this reason, their turns are not stopped. */
function abandon(transport: WebStandardStreamableHTTPServerTransport, ids: RequestId[]): void {
  for (const requestId of ids) {
    const params = { requestId, reason: "timeout" };
    transport.onmessage?.({ jsonrpc: "2.0", method: "notifications/cancelled", params });
    transport.closeSSEStream(requestId);
  }
}

function flushOnHead(response: ServerResponse): void {
  const writeHead = response.writeHead.bind(response) as (...args: unknown[]) => ServerResponse;
  response.writeHead = (...args: unknown[]) => {
    writeHead(...args).flushHeaders();
    return response;
  };
}
