import { copyFileSync, existsSync, mkdirSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";

/** Copies the files that `to` lacks. Node's own `cpSync` can crash on Windows over a path that is not ASCII. */
export function copyMissing(from: string, to: string): void {
  if (!statSync(from).isDirectory()) {
    if (!existsSync(to)) copyFileSync(from, to);
    return;
  }
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const name of readdirSync(from)) copyMissing(join(from, name), join(to, name));
}
