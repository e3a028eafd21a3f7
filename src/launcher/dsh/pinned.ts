import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { LauncherSettings } from "../../generated/settings.gen.ts";

/** DeepSeek's own build of dsh: one executable with Node inside, published on PyPI. */
export const PINNED_WHEEL = {
  name: "deepseek-harness-runtime-bin",
  version: "0.2.1rc2",
  /** Roughly, as on Linux. */
  megabytes: { download: 95, executable: 320, unpacked: 150 },
  sha256: {
    "macos-arm64": "96a173abd14141d5328a78791b69729cbfe22fa3e9daf1dc2600d0daa4d6bb28",
    "macos-x64": "80614eee24916ce97d692baf8aed3ba146ed00fc2155d266cb0ede98d9354139",
    "linux-arm64": "71ed869e3e9a0e3ea398521730889d2d7e154767834165f1553755818e3f2a78",
    "linux-x64": "0a0a4eb85a22cd9339972e6a5ced77a27ec791353a5b220e3e10b8cdbbdeca39",
    "win-x64": "d38c18f5117859feedaaa791a0eea37b8644bc187118e7e6f3afa231a5381cb7",
  } as Record<string, string>,
};

const SYSTEM_NAMES: Record<string, string> = { darwin: "macos", win32: "win" };
export const PLATFORM = `${SYSTEM_NAMES[process.platform] ?? process.platform}-${process.arch}`;

export function cacheFolder({ cache_dir }: LauncherSettings, env = process.env): string {
  if (cache_dir) return resolve(cache_dir);
  const usual = process.platform === "darwin" ? "Library/Caches" : ".cache";
  const configured = process.platform === "win32" ? env.LOCALAPPDATA : env.XDG_CACHE_HOME;
  return resolve(configured || join(homedir(), usual), "dsh-bridge");
}

export const pinnedFolder = (cacheDir: string): string =>
  join(cacheDir, `runtime-${PINNED_WHEEL.version}-${PLATFORM}`);

export function executableIn(folder: string): string {
  const name = `deepseek-harness-sdk-runtime-${PLATFORM}${process.platform === "win32" ? ".exe" : ""}`;
  return join(folder, "deepseek_harness_runtime", "runtime", name);
}

/** Node's compile cache, for hosts and for the code that starts them. */
export const compiledFolder = (cacheDir: string): string => join(cacheDir, "compiled");
