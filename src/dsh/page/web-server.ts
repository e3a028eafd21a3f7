import type { IncomingMessage, ServerResponse } from "node:http";
import type { DshContext } from "../api/context.ts";

export interface WebServer {
  origin: URL;
  /** Serves `path` and all under it, and returns the way back. The handler must check who is asking. */
  mount(
    path: string,
    handler: (request: IncomingMessage, response: ServerResponse) => unknown,
  ): () => void;
}

/** Runs `use` for as long as dsh has a web server, and afresh when it makes a new one. */
export function withWebServer(
  ctx: DshContext,
  use: (server: WebServer) => Promise<() => unknown>,
): void {
  ctx.inject(["webServer"], (scope) => {
    const server = scope.get("webServer")!;
    const started = use({
      origin: new URL(server.getOrigin()),
      // From dsh 0.2.2 a route asks for the page's own cookie, unless it is anonymous.
      mount: (path, handler) =>
        server.register({ kind: "prefix", path, auth: "anonymous", handler }),
    });
    scope.effect(() => async () => (await started)());
  });
}
