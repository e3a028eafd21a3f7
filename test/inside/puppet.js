// A dsh plugin that does what the web page does, through the same controller, and looks inside dsh.
import { randomUUID } from "node:crypto";
import { json } from "node:stream/consumers";

export const inject = ["webServer", "sessionController", "agents", "typertGateway"];

export function apply(ctx) {
  const { signal } = new AbortController();
  const original = (service) => service[Symbol.for("cordis.original")] ?? service;
  const gateway = original(ctx.typertGateway);
  const functions = {
    /** Makes dsh say that a browser is connected, or is not. */
    setBrowser: (isOpen) => void (gateway.hasLiveClient = () => isOpen),
    control: (method, request) => ctx.sessionController[method](request, signal),
    service: (name, method, ...args) => ctx.get(name)[method](...args),
    prompt: (sessionId, text, mode = "queue") =>
      functions.control("prompt", {
        sessionId,
        requestId: randomUUID(),
        mode,
        content: [{ type: "text", text }],
      }),
    command: (id, line) => ctx.get("commands").execute(ctx.agents.get(id), line, [], signal),
    status: (id) => ctx.agents.get(id)?.status ?? "closed",
    events: (id, wanted) =>
      ctx.agents
        .get(id)
        .session.snapshotEvents()
        .flatMap(({ type, data }) => (type === wanted ? [data] : [])),
    workspaces: () =>
      ctx
        .get("workspaceRegistry")
        .list()
        .map(({ id, path, sessionIds }) => ({ id, path, sessionIds })),
    addWorkspace: async (path) => (await ctx.get("workspaceRegistry").create(path)).id,
    archived: () => ctx.get("workspaceRegistry").archivedSessionIds,
    /** What waits for a browser. */
    waiting: () => [...gateway.pendingRemoteEvents.values()].map(({ frame }) => frame.event),
    /** Answers the first of those, as a browser would. */
    answer(value) {
      const [pending] = gateway.pendingRemoteEvents.values();
      gateway.settleRemoteEvent(pending, { kind: "result", value });
    },
    /** What a plugin could leave behind. */
    traces: () => ({
      wrappers: ["sandboxPolicy", "approval", "sandbox", "fs", "subprocess"].flatMap((name) =>
        Object.entries(original(ctx.get(name))).flatMap(([key, value]) =>
          typeof value === "function" ? `${name}.${key}` : [],
        ),
      ),
      routes: [...ctx.webServer.exact.keys(), ...ctx.webServer.prefixes.keys()].sort(),
      exitListeners: process.listenerCount("exit"),
      sockets: process.getActiveResourcesInfo().filter((kind) => kind === "PipeWrap").length,
    }),
  };

  async function handler(request, response) {
    // A dsh that is busy reloading can time out a kept connection that has a request waiting on it.
    response.setHeader("connection", "close");
    const { name, args } = await json(request);
    try {
      response.end(JSON.stringify({ result: await functions[name](...args) }));
    } catch (error) {
      response.end(JSON.stringify({ error: error.stack }));
    }
  }
  ctx.effect(() => ctx.webServer.register({ kind: "exact", path: "/puppet", handler }));
}
