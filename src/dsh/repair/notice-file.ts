// A log may be repaired while nobody has its session open, as during a listing. So the notice for
// the user waits in a file beside the log, until the session's next prompt.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Notice } from "./types.ts";

const fileBeside = (log: string) => join(dirname(log), "repaired.txt");

export const leaveNotice = (log: string, text: string): Promise<void> =>
  writeFile(fileBeside(log), text, { mode: 0o600 });

export function takeNotice(log: string): Notice | undefined {
  const file = fileBeside(log);
  if (!existsSync(file)) return undefined;
  const description = readFileSync(file, "utf8");
  rmSync(file);
  return { title: "This session's log was damaged, and has been repaired", description };
}
