import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { dshHome } from "../../src/dsh/api/home.ts";
import { installPinnedDsh } from "../../src/launcher/dsh/install.ts";
import { cacheFolder, PINNED_WHEEL } from "../../src/launcher/dsh/pinned.ts";
import { CLI_FILE, VERSION } from "../../src/package.ts";
import { readSettings } from "../../src/support/settings.ts";

export const CACHE = cacheFolder(readSettings({}, process.env));
const PLACE = { cacheDir: CACHE, home: dshHome(), env: process.env };
const OPENMA = { name: "@openma/deepseek-harness-acp", version: "0.4.33" };

/** How to start an ACP agent. The variables only say where its downloads are kept. */
export interface Installation {
  command: string[];
  env: Record<string, string>;
}

export const CONTENDERS = {
  bridge: { label: "dsh-bridge", version: VERSION, install: installBridge },
  dsh: { label: "dsh --profile acp", version: PINNED_WHEEL.version, install: installDsh },
  openma: { label: "openma", version: OPENMA.version, install: installOpenma },
};

export type ContenderId = keyof typeof CONTENDERS;
export const CONTENDER_IDS = Object.keys(CONTENDERS) as ContenderId[];

async function installBridge(): Promise<Installation> {
  await installPinnedDsh(PLACE);
  return { command: [process.execPath, CLI_FILE, "acp"], env: { DSH_BRIDGE_CACHE_DIR: CACHE } };
}

async function installDsh(): Promise<Installation> {
  const executable = await installPinnedDsh(PLACE, { needsExecutable: true });
  return { command: [executable, "--profile", "acp"], env: {} };
}

async function installOpenma(): Promise<Installation> {
  const folder = join(CACHE, "bench", `openma-${OPENMA.version}`);
  const bin = join(folder, "node_modules", OPENMA.name, "dist", "bin.js");
  if (!existsSync(bin)) {
    mkdirSync(folder, { recursive: true });
    const flags = ["--ignore-scripts", "--legacy-peer-deps", "--no-audit", "--no-fund"];
    const spec = `${OPENMA.name}@${OPENMA.version}`;
    execFileSync("npm", ["install", "--prefix", folder, ...flags, spec], {
      stdio: ["ignore", process.stderr, process.stderr],
    });
  }
  return { command: [process.execPath, bin], env: { DSH_ACP_CACHE_DIR: join(folder, "cache") } };
}
