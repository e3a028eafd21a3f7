import { existsSync, renameSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { usersHome } from "../../dsh/api/home.ts";
import { VERSION } from "../../package.ts";
import { makePrivateFolderSync, readIfPresent } from "../../support/files.ts";
import { log } from "../../support/log.ts";
import { ownPatchFile, PROFILE_NAME, profilePath } from "./files.ts";
import { composeLayer, type LayerFor } from "./layer.ts";
import { linkPackage } from "./package-link.ts";
import { formatPatches } from "./patches.ts";

const BASE_BUNDLE = "@deepseek-ai/dsh-base";
const LAYER_BUNDLE = "dsh-bridge-layer";
/** The layer inserts our row, so the package's own bundle would be a second copy. */
const MANAGED_BUNDLES = [BASE_BUNDLE, LAYER_BUNDLE, "dsh-bridge"];

const OWN_PATCH = `# Your changes to the dsh-bridge profile. dsh-bridge never rewrites this file.
# To give it settings, replace the [] with a row like this:
#
# - id: dsh-bridge
#   config:
#     permission_mode: ask
[]
`;
/** What dsh writes into its own profiles, so that `dsh plugin add` works here too. */
const PNPM_WORKSPACE = "packages:\n  - .\nnodeLinker: hoisted\nautoInstallPeers: false\n";

interface Manifest {
  dsh?: { profile?: { bundles?: unknown } };
}

/** Creates or repairs our profile, keeping whatever the user has added. Call it under the start lock. */
export function prepareProfile(home: string, dsh: LayerFor): void {
  const manifestFile = profilePath(home, "package.json");
  const manifest = readManifest(manifestFile);
  const listed = manifest.dsh?.profile?.bundles;
  const others = Array.isArray(listed)
    ? listed.filter((name) => !MANAGED_BUNDLES.includes(name))
    : [];
  const bundles = [BASE_BUNDLE, LAYER_BUNDLE, ...others];
  write(
    manifestFile,
    json({ ...manifest, dsh: { ...manifest.dsh, profile: { ...manifest.dsh?.profile, bundles } } }),
  );
  writeIfAbsent(ownPatchFile(home), OWN_PATCH);
  writeIfAbsent(profilePath(home, "pnpm-workspace.yaml"), PNPM_WORKSPACE);

  linkPackage(home);
  const layerFile = (name: string) => profilePath(home, "node_modules", LAYER_BUNDLE, name);
  write(
    layerFile("package.json"),
    json({ name: LAYER_BUNDLE, version: VERSION, dsh: { bundle: { patch: "./layer.yml" } } }),
  );
  const header = `# Rewritten before every boot. Override it in ${JSON.stringify(ownPatchFile(usersHome(home)))}.\n`;
  const layer = composeLayer(home, dsh, others.length > 0);
  write(layerFile("layer.yml"), header + formatPatches(layer));
}

function readManifest(file: string): Manifest {
  const fresh = { name: `dsh-profile-${PROFILE_NAME}`, private: true, dependencies: {} };
  const text = readIfPresent(file);
  if (text === undefined) return fresh as Manifest;
  try {
    return { ...fresh, ...(JSON.parse(text) as Manifest) };
  } catch {
    const copy = `${file}.damaged-${Date.now()}`;
    renameSync(file, copy);
    log(`${file} was not valid JSON and has been replaced. The old one is ${copy}`);
    return fresh as Manifest;
  }
}

const json = (value: unknown) => `${JSON.stringify(value, undefined, 2)}\n`;

function writeIfAbsent(file: string, text: string): void {
  if (!existsSync(file)) write(file, text);
}

/** Private, because a provider's settings can hold its key. */
function write(file: string, text: string): void {
  if (readIfPresent(file) === text) return;
  makePrivateFolderSync(dirname(file));
  writeFileAtomic.sync(file, text, { mode: 0o600, fsync: false });
}
