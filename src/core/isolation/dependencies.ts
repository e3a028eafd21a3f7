// Installed packages are too many to copy, so each becomes a link to the original. What leads from
// them back into the project is made anew, or a task's tests would run the original's code.
import type { Dirent } from "node:fs";
import { join } from "node:path";
import { entriesOf, type Copier } from "./copier.ts";

type Treatment = "descend" | "share" | "omit";
type Layout = (entry: Dirent, parent: string) => Treatment;

/** Tools keep their caches in dot folders here, and must be able to write their own. */
const nodeModules: Layout = ({ name }) => {
  if (name === ".bin" || name.startsWith("@")) return "descend";
  return /^\.(cache|tmp|vite)/.test(name) ? "omit" : "share";
};

/** Its scripts and its editable installs hold absolute paths. */
const virtualEnvironment: Layout = ({ name }, parent) => {
  if (name === "__pycache__") return "omit";
  return parent === "site-packages" ? "share" : "descend";
};

const shallow: Layout = () => "share";

async function mirror(copier: Copier, folder: string, name: string, layout: Layout): Promise<void> {
  await copier.addFolder(folder);
  for (const entry of await entriesOf(folder)) {
    const path = join(folder, entry.name);
    if (entry.isSymbolicLink()) copier.addLink(path);
    else if (entry.isFile() && layout !== shallow) copier.addRelocated(path);
    else if (layout(entry, name) === "descend") await mirror(copier, path, entry.name, layout);
    else if (layout(entry, name) === "share") copier.addShared(path);
  }
}

/** False if `folder` does not hold installed packages. */
export async function addDependencies(
  copier: Copier,
  folder: string,
  name: string,
  entries: Dirent[],
): Promise<boolean> {
  const isPython = entries.some((entry) => entry.name === "pyvenv.cfg");
  if (name !== "node_modules" && !isPython) return false;
  await mirror(copier, folder, name, isPython ? virtualEnvironment : nodeModules);
  return true;
}

/** The folder itself stays a folder, which is what a pattern such as `data/` in .gitignore matches. */
export const addSharedContents = (copier: Copier, folder: string): Promise<void> =>
  mirror(copier, folder, "", shallow);
