import { basename, dirname, join, relative, sep } from "node:path";
import { isolatedTaskFormat } from "../../generated/stored/isolated-task.gen.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { bridgePath } from "../api/home.ts";
import { smallFile } from "./disk.ts";
import { checkoutOf } from "./git-layout.ts";
import { userHome } from "./places.ts";

/**
 * The folder whose caches and rules a workspace uses: the main checkout of its repository, or else
 * itself. An isolated task's copy uses those of the project that it was copied from.
 */
export function projectOf(home: string, workspace: string): string {
  const folder = originOf(home, workspace) ?? workspace;
  const checkout = checkoutOf(folder);
  if (!checkout || isWithin(checkout.top, userHome())) return folder;
  const { commonFolder } = checkout;
  return basename(commonFolder) === ".git" ? dirname(commonFolder) : commonFolder;
}

function originOf(home: string, workspace: string): string | undefined {
  const copies = resolveLinksSync(bridgePath(home, "isolated"));
  if (!isWithin(copies, workspace)) return undefined;
  const [id] = relative(copies, workspace).split(sep);
  try {
    const task: unknown = JSON.parse(smallFile(join(copies, `${id}.json`))?.toString() ?? "");
    return isolatedTaskFormat.isValid(task) ? task.workspace : undefined;
  } catch {
    return undefined;
  }
}
