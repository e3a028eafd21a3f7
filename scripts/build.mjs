// Plain JavaScript, because installing from git runs this on whatever Node the user has.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build, transform } from "esbuild";
import writeFileAtomic from "write-file-atomic";
import { notices } from "./notices.mjs";

const root = fileURLToPath(new URL("..", import.meta.url));
const dist = join(root, "dist");

const REQUIRE =
  'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);';

const shared = {
  absWorkingDir: root,
  outdir: dist,
  write: false,
  metafile: true,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // jsonc-parser's main file hides its imports from bundlers.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  logLevel: "warning",
};

/**
 * The ACP SDK builds a zod schema for every message as it loads, which slows each boot. The plugin
 * gives it a generated validator for each method instead, so it never uses them.
 */
const withoutSdkSchemas = {
  name: "without-sdk-schemas",
  setup({ onLoad }) {
    const filter = /@agentclientprotocol.*[\\/]zod\.gen\.js$/;
    onLoad({ filter }, () => ({ contents: "module.exports = {};" }));
  },
};

const [plugin, launcher] = await Promise.all([
  build({
    ...shared,
    entryPoints: {
      plugin: "src/host/plugin.ts",
      "boot-unpacked": "src/dsh/tuning/boot-unpacked.ts",
    },
    // The host provides these, and the plugin must share its instances.
    external: ["@deepseek-ai/*"],
    // Bundled CommonJS packages still expect `__filename` and `require`.
    define: { __filename: "import.meta.filename" },
    banner: { js: REQUIRE },
    plugins: [withoutSdkSchemas],
  }),
  build({
    ...shared,
    entryPoints: { launcher: "src/commands/cli/main.ts" },
    outExtension: { ".js": ".cjs" },
    // Every chunk then needs all of the relay, so that is one file to load, and not twenty.
    inject: ["src/launcher/relay/relay.ts"],
    define: { "import.meta.dirname": "__dirname" },
  }),
]);

/** Node loads the launcher in half the time as CommonJS, but esbuild splits only ES modules. */
async function toCommonJs({ path, text }) {
  // Only comments marked with ! survive, and these say which package the code is from.
  const marked = text.replace(/^\/\/ (?=\S*node_modules\/)/gm, "//! ");
  const { code } = await transform(marked, {
    format: "cjs",
    supported: { "dynamic-import": false },
  });
  return { path, text: code.includes("function relayStdio(") ? withLazyModules(code) : code };
}

/**
 * A launcher that joins a host calls nothing in these modules, but shares files with code that does.
 * Loading them takes a sixth of its time on a Node without a code cache, such as conda-forge's.
 */
const withLazyModules = (code) =>
  code.replace(
    /= (?:__)?require\(("node:(?:crypto|child_process|fs\/promises|timers\/promises)")\)/g,
    "= new Proxy({}, { get: (_, name) => require($1)[name] })",
  );

const outputFiles = [
  ...plugin.outputFiles,
  ...(await Promise.all(launcher.outputFiles.map(toCommonJs))),
  {
    path: join(dist, "cli.js"),
    text: `#!/usr/bin/env node\n${REQUIRE}\nrequire("./launcher.cjs");\n`,
  },
  { path: join(dist, "THIRD-PARTY-NOTICES.txt"), text: notices(root, [plugin, launcher]) },
];

// Unchanged files are left alone, because a rewritten plugin means a new host.
mkdirSync(dist, { recursive: true });
for (const { path, text } of outputFiles) {
  if (existsSync(path) && readFileSync(path, "utf8") === text) continue;
  writeFileAtomic.sync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644, fsync: false });
}
const built = new Set(outputFiles.map(({ path }) => path));
for (const path of readdirSync(dist).map((name) => join(dist, name))) {
  if (/\.c?js$/.test(path) && !built.has(path)) rmSync(path, { force: true });
}
