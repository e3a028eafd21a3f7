// dsh copies, freezes, dispatches and logs each delta of a model's answer, which costs more than
// reading it. So the deltas that come off the network in one piece go on as one.
import { setImmediate as nextTick } from "node:timers/promises";
import type { DshContext } from "../api/context.ts";
import type { Members } from "../agent/members.ts";
import type { Chunk, Chunks } from "./types.ts";

/** The field that grows, for each type of delta. */
const TEXT_FIELDS = new Map([
  ["text-delta", "text"],
  ["reasoning-delta", "text"],
  ["tool-call-delta", "argumentsDelta"],
]);

export function installMergedDeltas(ctx: DshContext, members: Members): void {
  ctx.on("llm/stream", ({ sessionId }, next) =>
    members.get(sessionId) ? mergeDeltas(next()) : next(),
  );
}

/** Holds no chunk for longer than one turn of the event loop. */
export async function* mergeDeltas(source: Chunks): Chunks {
  const ready: Chunk[] = [];
  let wake = () => {};
  let isOver = false;

  async function readAhead(): Promise<void> {
    for await (const chunk of source) {
      if (isOver) return;
      append(ready, chunk);
      wake();
    }
  }
  const reading = readAhead();
  const end = () => {
    isOver = true;
    wake();
  };
  reading.then(end, end);

  try {
    while (!isOver || ready.length > 0) {
      if (ready.length === 0) await new Promise<void>((resolve) => (wake = resolve));
      await nextTick();
      yield* ready.splice(0);
    }
    await reading;
  } finally {
    isOver = true;
  }
}

function append(chunks: Chunk[], chunk: Chunk): void {
  const last = chunks.at(-1);
  const field = TEXT_FIELDS.get(chunk.type);
  // A delta that says anything new beside its text, such as another index, stays apart.
  if (
    field &&
    typeof last?.[field] === "string" &&
    Object.keys(chunk).every((key) => key === field || chunk[key] === last[key])
  ) {
    last[field] = `${last[field]}${chunk[field]}`;
  } else {
    chunks.push({ ...chunk });
  }
}
