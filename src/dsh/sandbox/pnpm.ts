// pnpm notes in node_modules which store it came from, and refuses to add a package from another.
// Where the sandbox has mounts, the project's own store is put at the path of the user's, so that the
// user and the agent can take turns. Elsewhere, `pnpm install` moves node_modules between the two.
import { utimesSync } from "node:fs";
import { dirname, isAbsolute, join } from "node:path";
import { makePrivateFolderSync } from "../../support/files.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { entryAt, smallFile } from "./disk.ts";
import { userHome, type Variables } from "./places.ts";
import type { Plan } from "./plan.ts";
import type { Cover } from "./runners.ts";

/** The file is YAML in some versions and JSON in others. */
const STORE_LINE = /^\s*"?storeDir"?: *["']?([^"'\n]+?)["']?,?$/m;

export function coverPnpmStore(plan: Plan, env: Variables): Cover | undefined {
  const tops = [...plan.roots.slice(0, 1), ...plan.checkouts.slice(0, 1).map(({ top }) => top)];
  const noted = tops
    .map(
      (top) =>
        STORE_LINE.exec(smallFile(join(top, "node_modules/.modules.yaml"))?.toString() ?? "")?.[1],
    )
    .find(Boolean);
  const usual = join(
    env.PNPM_HOME || join(env.XDG_DATA_HOME || join(userHome(), ".local/share"), "pnpm"),
    "store",
  );
  const path = noted ? dirname(noted) : usual;
  const real = resolveLinksSync(path);
  // The agent can write that note, so it must not bring a mount over anything that the plan names.
  const named = [...plan.writable, ...plan.hidden.homes, ...plan.hidden.paths];
  const isFree = !named.some((one) => isWithin(real, one) || isWithin(one, real));
  if (!plan.cache || !isAbsolute(path) || !isFree || !entryAt(real)?.isDirectory()) {
    return undefined;
  }
  // Beside the cache and not in it, where a command could replace it with a link.
  const source = makePrivateFolderSync(`${plan.cache}-pnpm`);
  utimesSync(source, new Date(), new Date());
  const variables = { pnpm_config_store_dir: path, ...(noted && { npm_config_store_dir: path }) };
  return { source, target: real, variables };
}
