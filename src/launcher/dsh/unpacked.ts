// The pinned executable is Node plus an archive of dsh's JavaScript. Unpacked and run on the
// launcher's own Node, the same code starts much sooner and takes half the memory.
import { execFile } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import satisfies from "semver/functions/satisfies.js";
import { lacksSnapshot, makeSnapshot } from "./node-snapshot.ts";
import { addQuickStart, hasQuickStart } from "./quick-start.ts";

/** dsh reaches into Node's module loader, and supports that on these lines. */
const SUPPORTED_NODE = "^22.19 || ^24 || ^26";
const UNPACK_LIMIT_MS = 300_000;

/** Code for dsh's web page, its speech models and one library's tests: a third of the archive. */
const NEVER_LOADED =
  /\/(dsh-web-frontend\/dist|dsh-client-ui-[\w-]+\/lib\/client\.[\w.]*js|dsh-experimental-inspector\/lib\/devtools|sherpa-onnx-\w+-\w+|domino\/test)$/;

/** Only code that runs inside the executable can read the archive. */
const COPYING_PLUGIN = `
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
function copy(from, to) {
  if (${NEVER_LOADED}.test(from.replaceAll("\\\\", "/"))) return;
  if (!statSync(from).isDirectory()) return writeFileSync(to, readFileSync(from));
  mkdirSync(to);
  for (const name of readdirSync(from)) copy(join(from, name), join(to, name));
}
export function apply(ctx, { to }) {
  copy(ctx.get("profileContext").installAnchor.split("node_modules")[0], to);
  writeFileSync(join(dirname(to), "copied"), "");
  process.exit(0);
}`;

/** Where the wheel's own start-up code expects such a copy. */
const rootOf = (executable: string) => join(dirname(executable), "node");
const entryOf = (executable: string) => join(rootOf(executable), "runtime-bootstrap.mjs");

export const canRunUnpacked = (): boolean =>
  satisfies(process.version, SUPPORTED_NODE) && !process.versions.electron && !process.versions.bun;

export const needsUnpacking = (executable: string): boolean =>
  canRunUnpacked() && (!hasQuickStart(rootOf(executable)) || lacksSnapshot(rootOf(executable)));

/** The script that this Node can run in place of `executable`, if there is one. */
export const unpackedEntry = (executable: string): string | undefined =>
  existsSync(entryOf(executable)) && canRunUnpacked() ? entryOf(executable) : undefined;

/** The copy appears whole or not at all. `staging` is an empty folder on the same disk. */
export async function unpack(executable: string, staging: string): Promise<void> {
  if (!existsSync(entryOf(executable))) await copyOut(executable, staging);
  addQuickStart(rootOf(executable));
  if (lacksSnapshot(rootOf(executable))) await makeSnapshot(rootOf(executable), staging);
}

async function copyOut(executable: string, staging: string): Promise<void> {
  const [plugin, copy] = [join(staging, "copy.mjs"), join(staging, "node")];
  const profile = join(staging, "profiles", "unpack");
  const patches = [{ insert: [{ id: "copy", name: plugin, config: { to: copy } }] }];
  mkdirSync(profile, { recursive: true });
  writeFileSync(plugin, COPYING_PLUGIN);
  writeFileSync(join(profile, "package.json"), '{ "dsh": { "profile": { "bundles": [] } } }');
  writeFileSync(join(profile, "cordis.patch.yml"), JSON.stringify(patches));
  const { stderr } = await promisify(execFile)(executable, ["--profile", "unpack"], {
    cwd: staging,
    env: { HOME: staging, DSH_HOME: staging, DSH_TELEMETRY_DISABLED: "1" },
    timeout: UNPACK_LIMIT_MS,
    windowsHide: true,
  });
  if (!existsSync(join(staging, "copied"))) throw new Error(stderr.trim());
  addPrograms(executable, join(copy, "node_modules"));
  renameSync(copy, rootOf(executable));
}

/** The wheel keeps these beside the executable. On Node, dsh looks for them in their packages. */
function addPrograms(executable: string, modules: string): void {
  const { platform, arch } = process;
  const suffix = platform === "win32" ? ".exe" : "";
  const add = (name: string, folder: string) => {
    const source = `${executable.replace(/\.exe$/, "")}-${name}${suffix}`;
    mkdirSync(join(modules, folder), { recursive: true });
    copyFileSync(source, join(modules, folder, name + suffix));
  };
  add("rg", `@vscode/ripgrep-${platform}-${arch}/bin`);
  if (platform !== "darwin") return;
  for (const folder of ["build/Release", `prebuilds/darwin-${arch}`]) {
    add("spawn-helper", `node-pty/${folder}`);
  }
}
