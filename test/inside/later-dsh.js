// A dsh plugin that gives this dsh the interfaces that later versions are described as having.
import { appendFileSync } from "node:fs";

export const inject = ["agents", "sessionPersistence"];

export function apply(ctx, { file }) {
  const record = (call) => appendFileSync(file, `${JSON.stringify(call)}\n`);
  const original = (service) => service[Symbol.for("cordis.original")];

  const store = original(ctx.sessionPersistence);
  const { locate, stat } = store;
  // The store itself still needs it.
  Object.defineProperty(store, "locate", {
    get: () => (new Error().stack.includes("dsh-session-persistence-jsonl") ? locate : undefined),
  });
  store.stat = async function (id) {
    const stored = await stat.call(this, id);
    return stored && { ...stored, location: locate.call(this, stored.header) };
  };

  const agents = original(ctx.agents);
  const { create } = agents;
  agents.create = function (options) {
    if (options.parentSource) record({ parentSource: options.parentSource });
    return create.call(this, options);
  };

  ctx.on("agent/created", ({ agent }) => {
    let current = agent.options;
    agent.model = {
      current: () => current,
      select(model) {
        current = model;
        record({ select: model });
        agent.session.append("model/selection", model);
      },
    };
  });
}
