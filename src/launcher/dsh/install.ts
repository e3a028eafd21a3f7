import { once } from "node:events";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import spawn from "cross-spawn";
import { SUPPORTED_DSH } from "../../package.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { removeFolder } from "../../support/files.ts";
import { log } from "../../support/log.ts";
import { findProgram } from "../../support/programs.ts";
import { tryLock } from "../../support/lock.ts";
import { executableIn, PINNED_WHEEL, pinnedFolder, PLATFORM } from "./pinned.ts";
import { needsUnpacking, unpack } from "./unpacked.ts";

const STAGING_PREFIX = "installing-";
// The wheel's Python code is never run, so any Python's pip will do.
const PIP = ["install", "--ignore-requires-python", "--disable-pip-version-check", "--no-compile"];
/** The user's own installers, so that their mirrors, proxies and certificates apply. */
const INSTALLERS = [
  ["uv", "pip", "install"],
  ["python3", "-m", "pip", ...PIP],
  ["python", "-m", "pip", ...PIP],
  ["py", "-m", "pip", ...PIP],
] as const;

/** Returns the pinned runtime's executable. The folder appears whole or not at all. */
export async function installPinnedRuntime(
  cacheDir: string,
  env: NodeJS.ProcessEnv,
): Promise<string> {
  const folder = pinnedFolder(cacheDir);
  const executable = executableIn(folder);
  await stage(
    cacheDir,
    () => !existsSync(executable),
    (staging) => install(folder, staging, env),
  );
  await stage(
    cacheDir,
    () => needsUnpacking(executable),
    (staging) => unpack(executable, staging),
  ).catch((error) => log(`dsh will start slowly, since unpacking it failed: ${messageOf(error)}`));
  return executable;
}

/** Runs a step of the installation in an empty folder, unless another process does it first. */
async function stage(
  cacheDir: string,
  isNeeded: () => boolean,
  step: (staging: string) => Promise<void>,
): Promise<void> {
  for (let attempt = 0; isNeeded(); attempt++) {
    mkdirSync(cacheDir, { recursive: true });
    const unlock = await tryLock(join(cacheDir, "install"));
    if (!unlock) {
      if (attempt === 0) log("Waiting for another process that is installing dsh.");
      await sleep(200);
      continue;
    }
    try {
      removeStaging(cacheDir);
      if (isNeeded()) await step(mkdtempSync(join(cacheDir, STAGING_PREFIX)));
      return;
    } finally {
      removeStaging(cacheDir);
      await unlock();
    }
  }
}

function removeStaging(cacheDir: string): void {
  for (const entry of readdirSync(cacheDir)) {
    if (entry.startsWith(STAGING_PREFIX)) removeFolder(join(cacheDir, entry));
  }
}

async function install(folder: string, staging: string, env: NodeJS.ProcessEnv): Promise<void> {
  const { name, version, sha256 } = PINNED_WHEEL;
  if (!sha256[PLATFORM]) throw notInstalled(`DeepSeek publishes no runtime for ${PLATFORM}.`);
  const installers = INSTALLERS.filter(([program]) => findProgram(program, env));
  if (installers.length === 0) {
    throw notInstalled("Installing it takes uv, or Python with pip, and neither is on PATH.");
  }

  const hashes = Object.values(sha256).map((hash) => `--hash=sha256:${hash}`);
  writeFileSync(join(staging, "requirements.txt"), `${name}==${version} ${hashes.join(" ")}\n`);
  let output = "";
  for (const [program, ...args] of installers) {
    log(`Installing dsh ${version} into ${folder} with ${program}. This happens once.`);
    const target = join(staging, program);
    const failure = await runInstaller(
      findProgram(program, env)!,
      [...args, "--target", target],
      staging,
      env,
    );
    if (failure === undefined && existsSync(executableIn(target))) {
      removeFolder(folder);
      renameSync(target, folder);
      return log("dsh is installed.");
    }
    output += `\n${program}: ${failure ?? `the wheel has no executable for ${PLATFORM}`}`;
  }
  throw notInstalled(`Installing ${name} ${version} failed:${output}\n`);
}

/** Shows the installer's progress on stderr. After a failure, returns the end of its complaints. */
async function runInstaller(
  program: string,
  args: string[],
  cwd: string,
  env: NodeJS.ProcessEnv,
): Promise<string | undefined> {
  const checks = [
    "--no-deps",
    "--only-binary",
    ":all:",
    "--require-hashes",
    "-r",
    "requirements.txt",
  ];
  const child = spawn(program, [...args, ...checks], {
    cwd,
    env,
    stdio: ["ignore", process.stderr, "pipe"],
    windowsHide: true,
  });
  let complaints = "";
  child.stderr!.setEncoding("utf8").on("data", (text: string) => {
    process.stderr.write(text);
    complaints = (complaints + text).slice(-500);
  });
  const [code] = await once(child, "close");
  return code === 0 ? undefined : complaints.trim();
}

const notInstalled = (reason: string) =>
  new BridgeError(
    "dsh_unavailable",
    `dsh was not found. ${reason} Install dsh (${SUPPORTED_DSH}) with \`npm install -g @deepseek-ai/dsh\`, or set DSH_BRIDGE_DSH to its path.`,
  );
