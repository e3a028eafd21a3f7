import type { Readable, Writable } from "node:stream";
import spawn from "cross-spawn";
import { untilAborted } from "../../support/async.ts";
import { BridgeError } from "../../support/errors.ts";
import { tail } from "../../support/text.ts";

/** A command line that serves ACP or MCP on stdio, and where a client would start it. */
export interface Invocation {
  argv: string[];
  env: NodeJS.ProcessEnv;
  cwd: string;
  signal?: AbortSignal;
}

export interface Stdio {
  stdin: Writable;
  stdout: Readable;
}

/** Twice the default limit on dsh's boot, so that the launcher's own, better error comes first. */
export const TALK_LIMIT_MS = 120_000;
const EXIT_LIMIT_MS = 30_000;

/** Starts a launcher, talks to it, and returns only when it and its private host have gone. */
export async function withLauncher<Result>(
  { argv: [command = "", ...args], env, cwd, signal }: Invocation,
  talk: (stdio: Stdio) => Promise<Result>,
): Promise<Result> {
  const child = spawn(command, args, {
    cwd,
    env: { ...env, DSH_BRIDGE_SHARE: "false" },
    // Ctrl-C would end a launcher in the middle of a boot, with nobody left to wait for its host.
    detached: process.platform !== "win32",
    windowsHide: true,
  });
  let stderr = "";
  child.stderr!.setEncoding("utf8").on("data", (text) => (stderr = tail(stderr + text, 2000)));
  child.stdin!.on("error", () => {});
  const ended = new Promise<string>((resolve) => {
    child.once("error", (error) => resolve(`could not be run (${error.message})`));
    child.once("close", (code, killer) => resolve(`ended with ${killer ?? `code ${code}`}`));
  });
  const failure = (how: string) =>
    new BridgeError(
      "dsh_unavailable",
      stderr.trim().replace(/^dsh-bridge: /gm, "") || `${command} ${how}.`,
    );

  const timeout = AbortSignal.timeout(TALK_LIMIT_MS);
  const death = ended.then((how) => Promise.reject(failure(how)));
  try {
    const outcome = Promise.race([talk({ stdin: child.stdin!, stdout: child.stdout! }), death]);
    return await untilAborted(outcome, AbortSignal.any([timeout, signal ?? timeout]));
  } catch (error) {
    if (timeout.aborted) throw failure(`did not finish within ${TALK_LIMIT_MS / 1000} s`);
    // An SDK says only that the connection closed, and the process says why.
    if (child.stdout!.readableEnded || child.pid === undefined) await death;
    throw error;
  } finally {
    child.stdin!.end();
    child.stdout!.resume();
    const deadline = setTimeout(() => child.kill("SIGKILL"), EXIT_LIMIT_MS);
    await ended;
    clearTimeout(deadline);
  }
}
