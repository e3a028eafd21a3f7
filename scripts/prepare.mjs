// Builds dist/ when the package is installed from git or from a folder, on whatever Node the user has.
import { execSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  unlinkSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("..", import.meta.url));
const read = (path) => readFileSync(join(root, path), "utf8");
const manifest = JSON.parse(read("package.json"));

// With `--global` or NODE_ENV=production, npm runs this without having installed any devDependency.
if (!existsSync(join(root, "node_modules", "esbuild"))) installBuildPackages();
await import("./build.mjs");
undoGlobalLink();

/** Only what the build imports, at its locked version. The test tools are many times its size. */
function installBuildPackages() {
  const code = ["src", "scripts"]
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)),
    )
    .filter((file) => /\.(ts|m?js)$/.test(file))
    .map(read)
    .join("\n");
  const needed = Object.entries(manifest.devDependencies).filter(([name]) =>
    new RegExp(`(from |import\\(|require\\()"${name}["/]`).test(code),
  );
  const staging = mkdtempSync(join(root, ".build-packages-"));
  try {
    writeFileSync(
      join(staging, "package.json"),
      JSON.stringify({ dependencies: Object.fromEntries(needed) }),
    );
    copyFileSync(join(root, "package-lock.json"), join(staging, "package-lock.json"));
    execSync(
      "npm install --prefix . --global=false --location=project --dry-run=false --ignore-scripts --no-audit --no-fund",
      {
        cwd: staging,
        stdio: ["ignore", process.stderr, process.stderr],
      },
    );
    rmSync(join(root, "node_modules"), { recursive: true, force: true });
    renameSync(join(staging, "node_modules"), join(root, "node_modules"));
  } finally {
    rmSync(staging, { recursive: true, force: true });
  }
}

/**
 * For a git URL, npm runs a nested `npm install` in a temporary clone. That one inherits `--global`,
 * and links the clone where the package belongs. npm then unpacks through the link, deletes the
 * clone and reports success. It runs this script once more in between, which is the time to put a
 * real folder back.
 */
function undoGlobalLink() {
  const { npm_config_global_prefix: prefix, _PACOTE_NO_PREPARE_: isNested } = process.env;
  if (!prefix || isNested || !basename(root).startsWith("git-clone")) return;
  const installed = join(
    prefix,
    process.platform === "win32" ? "" : "lib",
    "node_modules",
    manifest.name,
  );
  if (!existsSync(installed) || realpathSync(installed) !== realpathSync(root)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}
