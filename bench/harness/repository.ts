import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Seat } from "./seat.ts";

const FILES_PER_FOLDER = 20;

/** A git repository in which `part0/0.ts` is the first of `files` committed files. */
export function createRepository({ home, env }: Seat, files: number): string {
  const root = join(home, `repository-${files}`);
  for (let index = 0; index < files; index++) {
    const folder = join(root, `part${Math.floor(index / FILES_PER_FOLDER)}`);
    if (index % FILES_PER_FOLDER === 0) mkdirSync(folder, { recursive: true });
    const source = `export const id = ${index};\n`.repeat(20);
    writeFileSync(join(folder, `${index % FILES_PER_FOLDER}.ts`), source);
  }
  const settings = ["user.name=bench", "user.email=bench@localhost", "gc.auto=0"];
  const git = (...args: string[]) =>
    execFileSync("git", [...settings.flatMap((setting) => ["-c", setting]), ...args], {
      cwd: root,
      env,
    });
  git("init", "--quiet");
  git("add", "--all");
  git("commit", "--quiet", "--message", "Start");
  return root;
}
