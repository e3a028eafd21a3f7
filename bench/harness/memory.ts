import { readdirSync, readFileSync } from "node:fs";

/** The proportional set size of these processes and all that they started. Linux only. */
export function megabytesOf(pids: number[]): number {
  const kilobytes = [...new Set(pids.flatMap(withDescendants))].map((pid) =>
    Number(/^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, "utf8"))![1]),
  );
  return kilobytes.reduce((sum, size) => sum + size, 0) / 1024;
}

function withDescendants(pid: number): number[] {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
  );
  return [pid, ...children.map(Number).flatMap(withDescendants)];
}
