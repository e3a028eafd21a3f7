import { readFileSync } from "node:fs";

/** The name and version of a package as it is installed, for `clientInfo`. */
export function installed(alias) {
  const manifest = new URL(`../node_modules/${alias}/package.json`, import.meta.url);
  const { name, version } = JSON.parse(readFileSync(manifest, "utf8"));
  return { name, version };
}
