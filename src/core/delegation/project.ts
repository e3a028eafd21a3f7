import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import type { Caller } from "./caller.ts";

/** Where a caller works unless it names a folder. An editor may start its servers anywhere, so its roots count for more. */
export async function projectOf(caller: Caller): Promise<string | undefined> {
  const roots = (await caller.loadRoots()).map(resolveLinksSync);
  const { project } = caller.ceiling.folders;
  return project.find((folder) => roots.some((root) => isWithin(root, folder))) ?? project[0];
}

/** Asks the person about each folder that the caller may write only with their approval. */
export async function askForFolders(
  caller: Caller,
  folders: string[],
  level: string,
): Promise<void> {
  await caller.loadRoots();
  for (const folder of caller.ceiling.needingApproval(level, folders)) {
    const question = `${caller.name} wants dsh to change files in ${JSON.stringify(folder)}, which is outside its project. Approving opens that folder until ${caller.name} disconnects.`;
    if (!(await caller.confirm(question))) return;
    caller.ceiling.folders.allow(folder);
  }
}

/** Throws unless the caller may work in these folders at this level. */
export async function checkFolders(
  caller: Caller,
  folders: string[],
  level: string,
): Promise<void> {
  await askForFolders(caller, folders, level);
  caller.ceiling.check(level, folders);
}
