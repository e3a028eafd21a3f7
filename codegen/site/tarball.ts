import { mkdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import spawn from "cross-spawn";
import manifest from "../../package.json" with { type: "json" };
import { ROOT } from "../lib/output.ts";

/** Builds and packs the package into `folder`. The name has no version, so the install command stays the same. */
export function packTarball(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const args = ["pack", "--ignore-scripts=false", "--pack-destination", folder];
  const { status, stderr, error } = spawn.sync("npm", args, { cwd: ROOT, encoding: "utf8" });
  if (status !== 0) throw new Error(`npm pack failed: ${error?.message ?? stderr}`);
  const { name, version } = manifest;
  renameSync(join(folder, `${name}-${version}.tgz`), join(folder, `${name}.tgz`));
}
