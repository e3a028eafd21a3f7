// A dsh plugin that lets the benchmark look inside the host, and fill its store without playing turns.
import { randomUUID } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { Session as Inspector } from "node:inspector/promises";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  getHeapCodeStatistics,
  getHeapStatistics,
  setFlagsFromString,
  writeHeapSnapshot,
} from "node:v8";
import { runInNewContext } from "node:vm";

const TICK_MS = 5;
const WRITERS = 16;
const UUID = /[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}/g;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");
const megabytes = (bytes) => bytes / 2 ** 20;

/** The main thread's own time, so that other work on the machine does not count as a pause. */
function threadMs() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

export function apply(ctx, { folder }) {
  let finishWatching;
  const commands = {
    async vitals() {
      // Finalizers run between collections, and free more.
      for (let pass = 0; pass < 3; pass++) await sleep(20, collectGarbage());
      const { used_heap_size, external_memory, heap_size_limit } = getHeapStatistics();
      const { code_and_metadata_size, bytecode_and_metadata_size } = getHeapCodeStatistics();
      const code = code_and_metadata_size + bytecode_and_metadata_size;
      return {
        dataMb: megabytes(used_heap_size + external_memory - code),
        codeMb: megabytes(code),
        heapLimitMb: megabytes(heap_size_limit),
        handles: process.getActiveResourcesInfo().length + readdirSync("/proc/self/fd").length,
      };
    },
    watch: async ({ profile }) => void (finishWatching = await watch(profile)),
    watched: () => finishWatching(),
    snapshot: ({ file }) => writeHeapSnapshot(file),
    seed: (wanted) => seed(ctx, wanted),
  };
  const server = createServer((socket) =>
    socket.once("data", async (line) => {
      const { command, ...params } = JSON.parse(line);
      try {
        socket.end(JSON.stringify({ result: await commands[command](params) }));
      } catch (error) {
        socket.end(JSON.stringify({ error: error.stack }));
      }
    }),
  );
  server.listen(join(folder, `probe-${process.pid}`)).unref();
}

async function watch(profileFile) {
  const inspector = profileFile && new Inspector();
  inspector?.connect();
  for (const step of ["enable", "start"]) await inspector?.post(`Profiler.${step}`);
  const start = { cpu: threadMs(), rss: process.memoryUsage.rss() };
  let [last, pauseMs, peak] = [start.cpu, 0, start.rss];
  // Unlike CPU time, this counts a call that blocks on the disk or on a child.
  const busyMs = () => performance.eventLoopUtilization().active;
  let [lastBusy, stallMs] = [busyMs(), 0];
  function tick() {
    stallMs = Math.max(stallMs, busyMs() - lastBusy);
    lastBusy = busyMs();
    pauseMs = Math.max(pauseMs, threadMs() - last);
    peak = Math.max(peak, process.memoryUsage.rss());
    last = threadMs();
  }
  const timer = setInterval(tick, TICK_MS);
  return async () => {
    clearInterval(timer);
    tick();
    const stopped = await inspector?.post("Profiler.stop");
    if (stopped) writeFileSync(profileFile, JSON.stringify(stopped.profile));
    inspector?.disconnect();
    return { cpuMs: last - start.cpu, pauseMs, stallMs, growthMb: megabytes(peak - start.rss) };
  };
}

/** Stores copies of a session of two turns. Each has the first, and then the second over and over. */
async function seed(ctx, { sourceId, sessions, turns }) {
  const source = await ctx.get("sessionQuery").observeSession(sourceId);
  const [first, second] = source.events.filter(({ type }) => type === "turn/end");
  const events = source.events.slice(0, first.seq + 1);
  const repeated = JSON.stringify(source.events.slice(first.seq + 1, second.seq + 1));
  for (let copy = 0; copy < turns - 1; copy++) {
    events.push(...shifted(repeated, copy, copy * (second.seq - first.seq)));
  }
  const { header } = source;
  source[Symbol.dispose]();

  const ids = Array.from({ length: sessions }, () => `session-${randomUUID()}`);
  const unwritten = ids.values();
  const writers = Array.from({ length: WRITERS }, async () => {
    for (const id of unwritten) {
      const log = await ctx.get("sessionPersistence").create({ ...header, id });
      await log.append(events);
      await log.close();
    }
  });
  await Promise.all(writers);
  return ids.slice(0, 1);
}

function shifted(json, turns, seqs) {
  const suffix = turns.toString(16).padStart(6, "0");
  return JSON.parse(
    json.replace(UUID, (id) => id.slice(0, -suffix.length) + suffix),
    (key, value) => {
      if (key === "turn") return value + turns;
      if (key === "seq") return value + seqs;
      return key === "sourceEventSeqs" ? value.map((seq) => seq + seqs) : value;
    },
  );
}
