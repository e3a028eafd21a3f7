// A dsh plugin that writes down every event, so that tests can hold dsh to schemas/dsh/events.yaml.
import { appendFileSync } from "node:fs";

export function apply(ctx, { file }) {
  const record = (type, data) => appendFileSync(file, `${JSON.stringify({ type, data })}\n`);
  ctx.on("session/event", (_session, { type, data }) => record(type, data));
  ctx.on("agent/assistant-stream", ({ frame }) => record("agent/assistant-stream", frame));
}
