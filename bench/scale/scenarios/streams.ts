import { Editor } from "../../harness/editor.ts";
import { median, quantile } from "../../harness/statistics.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const SESSIONS = { 1: 6, 10: 64 };
const EDITORS = 4;
const DELTAS = 200;
const PACE_MS = 20;
const DELTA = "word ";

/** How long each delta took from the model to the editor. */
async function delaysOf(editor: Editor, sessionId: string): Promise<number[]> {
  const sentAt: number[] = [];
  const chunks = await editor.turn(sessionId, {
    text: Array<string>(DELTAS).fill(DELTA),
    paceMs: PACE_MS,
    onDelta: () => sentAt.push(performance.now()),
  });
  return chunks
    .flatMap(({ text, at }) => Array<number>(text.length / DELTA.length).fill(at))
    .map((at, i) => at - sentAt[i]!);
}

export default async function streams(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  const editors = await Promise.all(Array.from({ length: EDITORS }, () => Editor.open(host.seat)));
  await host.editor.turn(await host.editor.newSession(), { text: "Warm." });
  const before = await host.vitals();
  const sessions = await host.measure("Open 6 → 64 sessions at once, each with a turn", () =>
    Promise.all(
      Array.from({ length: SESSIONS[sheet.scale] }, async (_, i) => {
        const editor = editors[i % EDITORS]!;
        const sessionId = await editor.newSession();
        await editor.turn(sessionId, { text: "Ready." });
        return { editor, sessionId };
      }),
    ),
  );
  const delays = await host.measure("All of them stream 200 deltas, 20 ms apart", async () =>
    (
      await Promise.all(sessions.map(({ editor, sessionId }) => delaysOf(editor, sessionId)))
    ).flat(),
  );
  const heapMb = (await host.vitals()).dataMb - before.dataMb;
  sheet.add("limits", "6 → 64 streams: median delay of a delta (ms)", { value: median(delays) });
  sheet.add("limits", "Its 99th percentile (ms)", { value: quantile(delays, 0.99) });
  sheet.add("limits", "Heap of each open session (MB)", { value: heapMb / sessions.length });
}
