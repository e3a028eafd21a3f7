import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { removeFolder } from "../../support/files.ts";
import { log } from "../../support/log.ts";
import { redactor } from "../../support/secrets.ts";
import type { Situation } from "./find.ts";
import { commandForInstaller, installers, type Installer } from "./installers.ts";
import { trustedVariables } from "./path.ts";
import { executableIn, PINNED_WHEEL, pinnedFolder, PLATFORM } from "./pinned.ts";
import { inTurn, report } from "./progress.ts";
import { runProgram } from "./run.ts";
import { canRunUnpacked, needsUnpacking, unpack, unpackedEntry } from "./unpacked.ts";

const STAGING_PREFIX = "installing-";
const CHECKS = [
  "--no-deps",
  "--only-binary",
  ":all:",
  "--require-hashes",
  "-r",
  "requirements.txt",
];
const PROGRESS_POLL_MS = 250;
const COMPLAINT_LENGTH = 500;

type Place = Pick<Situation, "cacheDir" | "env" | "home" | "onProgress">;

/**
 * Makes the pinned dsh ready to run on this Node, and gives the path of its executable. That is the
 * larger part, so a new installation keeps it only if `needsExecutable` or if this Node cannot do without.
 */
export async function installPinnedDsh(
  place: Place,
  { needsExecutable = false } = {},
): Promise<string> {
  const executable = executableIn(pinnedFolder(place.cacheDir));
  const needsDownload = () =>
    !existsSync(executable) && (needsExecutable || !unpackedEntry(executable));
  if (!needsDownload() && !needsUnpacking(executable)) return executable;

  mkdirSync(place.cacheDir, { recursive: true });
  const onWait = () => report(place, "Waiting for another process that is installing dsh.");
  await inTurn(join(place.cacheDir, "install"), onWait, async () => {
    const isNew = needsDownload();
    if (isNew) await inStaging(place, (staging) => download(place, staging, needsExecutable));
    if (needsUnpacking(executable)) {
      report(place, "Preparing dsh for a quick start.");
      await inStaging(place, (staging) => unpack(executable, staging)).catch((error) =>
        log(`dsh will start slowly, since unpacking it failed: ${messageOf(error)}`),
      );
    }
    if (!isNew) return;
    if (!needsExecutable && unpackedEntry(executable)) rmSync(executable);
    report(place, "dsh is installed.");
  });
  return executable;
}

/** Gives `step` an empty folder on the cache's disk, and clears away what an interrupted one has left. */
async function inStaging(
  { cacheDir }: Place,
  step: (staging: string) => Promise<void>,
): Promise<void> {
  const clear = () => {
    for (const entry of readdirSync(cacheDir)) {
      if (entry.startsWith(STAGING_PREFIX)) removeFolder(join(cacheDir, entry));
    }
  };
  clear();
  await step(mkdtempSync(join(cacheDir, STAGING_PREFIX))).finally(clear);
}

async function download(place: Place, staging: string, needsExecutable: boolean): Promise<void> {
  const { name, version, sha256, megabytes } = PINNED_WHEEL;
  if (!sha256[PLATFORM]) throw notInstalled(`DeepSeek publishes none for ${PLATFORM}.`);
  const hashes = Object.values(sha256).map((hash) => `--hash=sha256:${hash}`);
  writeFileSync(join(staging, "requirements.txt"), `${name}==${version} ${hashes.join(" ")}\n`);
  const folder = pinnedFolder(place.cacheDir);
  const kept = canRunUnpacked() && !needsExecutable ? megabytes.unpacked : megabytes.executable;

  let complaints = "";
  for await (const installer of installers(place)) {
    report(
      place,
      `Installing dsh ${version} with ${installer.name}, once: about ${megabytes.download} MB to download, and ${kept} MB in ${folder}.`,
    );
    const target = join(staging, installer.name, "wheel");
    const failure = await runInstaller(installer, target, place);
    if (failure === undefined && existsSync(executableIn(target))) return moveIn(target, folder);
    complaints += `\n${installer.name}: ${failure ?? `the wheel has no executable for ${PLATFORM}`}`;
  }
  if (complaints) throw notInstalled(`Downloading ${name} ${version} failed:${complaints}\n`);
  throw new BridgeError(
    "dsh_unavailable",
    `Installing the pinned dsh takes uv or pip, and neither was found. Run \`${commandForInstaller()}\`, and try again.`,
  );
}

/** The executable comes last, since its presence says that the rest is there. An unpacked copy stays. */
function moveIn(target: string, folder: string): void {
  const [from, to] = [executableIn(target), executableIn(folder)];
  mkdirSync(dirname(to), { recursive: true });
  for (const name of readdirSync(dirname(from))) {
    const [source, place] = [join(dirname(from), name), join(dirname(to), name)];
    if (source !== from && !existsSync(place)) renameSync(source, place);
  }
  renameSync(from, to);
}

/** After a failure, gives the end of the installer's complaints. */
async function runInstaller(
  installer: Installer,
  target: string,
  place: Place,
): Promise<string | undefined> {
  // Neither tells a program how far it is, so the download goes to a folder whose growth can be watched.
  const temporary = dirname(target);
  mkdirSync(temporary);
  const { download, executable } = PINNED_WHEEL.megabytes;
  // uv unpacks the wheel as it arrives.
  const expected = (installer.name === "uv" ? executable : download) * 1e6;
  let shown = 0;
  const watch = setInterval(() => {
    const percent = Math.min(100, Math.floor((10 * bytesIn(temporary)) / expected) * 10);
    if (percent > shown) report(place, `Downloading dsh: ${(shown = percent)}%`);
  }, PROGRESS_POLL_MS);
  const { failure, stderr } = await runProgram(
    [...installer.command, "--target", target, ...CHECKS],
    {
      cwd: dirname(temporary),
      env: { ...trustedVariables(place), TMPDIR: temporary, TEMP: temporary, TMP: temporary },
    },
  );
  clearInterval(watch);
  return failure && (redactor(place.env)(stderr).trim().slice(-COMPLAINT_LENGTH) || failure);
}

function bytesIn(folder: string): number {
  try {
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
    return names.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0);
  } catch {
    // The installer moved something meanwhile.
    return 0;
  }
}

const notInstalled = (reason: string) =>
  new BridgeError(
    "dsh_unavailable",
    `The pinned dsh could not be installed. ${reason} You can also install dsh with \`npm install -g @deepseek-ai/dsh\`, or set DSH_BRIDGE_DSH to one.`,
  );
