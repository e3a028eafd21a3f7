import { relative, sep } from "node:path";
import type { Settlement } from "../../../core/delegation/settle.ts";
import { resolveLinksSync } from "../../../support/paths.ts";

const MOST_FILES = 50;

export function settlementView({ project, files, conflicts, left }: Settlement) {
  const root = resolveLinksSync(project);
  const short = (path: string) => relative(root, path).replaceAll(sep, "/");
  const withReasons = (list: Settlement["left"]) =>
    list.slice(0, MOST_FILES).map(({ path, reason }) => ({ path: short(path), reason }));
  return {
    files: files.slice(0, MOST_FILES).map(short),
    files_total: files.length,
    conflicts: withReasons(conflicts),
    left: withReasons(left),
  };
}
