// Some builds of Node, such as conda-forge's, compile their built-in modules at every start, and all do
// when they are given heap flags. A snapshot holds those modules compiled, for the flags that it was made with.
import { readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { shortDigest } from "../../support/digest.ts";
import { fingerprint } from "../../support/fingerprint.ts";
import { runProgram } from "./run.ts";

const NODE_FLAGS = [
  // V8's young heap starts so small that it slows the boot, and then grows by 40 MB that a host does not need.
  "--min-semi-space-size=4",
  "--max-semi-space-size=4",
  // The HTTP parser of `fetch` is WebAssembly, and optimising it at the first request costs over 10 MB.
  "--liftoff-only",
];
/** One of the few flags that leave Node its own cache of compiled modules. */
const FLAGS_WITHOUT_SNAPSHOT = ["--min-semi-space-size=16"];
const MOST_KEPT = 4;
const LIMIT_MS = 60_000;

/** It loads only modules that Node supports in a snapshot, and runs the script that follows on the command line. */
const SCRIPT = `
for (const name of ["crypto", "fs/promises", "net", "os", "stream/promises", "timers/promises", "zlib"]) require(name);
require("v8").startupSnapshot.setDeserializeMainFunction(() => {
  process.execArgv = [];
  require("module").runMain(process.argv[1]);
});`;

/** dsh checks an old log in a worker, so that has to start too. */
const CHECK = `
import { Worker } from "node:worker_threads";
new Worker('console.log("works")', { eval: true });`;

/** A snapshot fits one build of Node. It is an empty file if that one cannot make or use it. */
function fileIn(folder: string): string {
  const build = [
    fingerprint(process.execPath),
    JSON.stringify(process.versions),
    NODE_FLAGS,
  ].join();
  return join(folder, `node-${shortDigest(build, 12)}.snapshot`);
}

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size;

export const lacksSnapshot = (folder: string): boolean => sizeOf(fileIn(folder)) === undefined;

export async function makeSnapshot(folder: string, staging: string): Promise<void> {
  const script = join(staging, "main.cjs");
  const check = join(staging, "check.mjs");
  const snapshot = join(staging, "snapshot");
  writeFileSync(script, SCRIPT);
  writeFileSync(check, CHECK);
  const run = (...args: string[]) =>
    runProgram([process.execPath, ...NODE_FLAGS, "--snapshot-blob", snapshot, ...args], {
      env: {},
      limitMs: LIMIT_MS,
    });
  await run("--build-snapshot", script);
  if ((await run(check)).stdout.trim() !== "works") writeFileSync(snapshot, "");
  // An upgrade of Node would otherwise leave one behind each time. Two clients may well use two builds.
  const kept = readdirSync(folder).filter((name) => name.endsWith(".snapshot"));
  if (kept.length >= MOST_KEPT) {
    for (const name of kept) rmSync(join(folder, name), { force: true });
  }
  renameSync(snapshot, fileIn(folder));
}

/** This Node, up to the script that it is to run. */
export function nodeCommand(folder: string, env: NodeJS.ProcessEnv): string[] {
  // A snapshot holds only for the options that it was made with.
  const file = fileIn(folder);
  if (env.NODE_OPTIONS || !sizeOf(file)) return [process.execPath, ...FLAGS_WITHOUT_SNAPSHOT];
  return [process.execPath, ...NODE_FLAGS, "--snapshot-blob", file];
}
