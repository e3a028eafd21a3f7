import { statSync } from "node:fs";

/** Changes when the file, or the one that it links to, is rewritten or replaced. */
export function fingerprint(file: string): string {
  const stats = statSync(file, { throwIfNoEntry: false });
  return [file, stats?.ino, stats?.size, stats?.mtimeMs].join(":");
}
