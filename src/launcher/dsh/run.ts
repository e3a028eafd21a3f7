import { parse } from "node:path";
import spawn from "cross-spawn";
import { killGroup } from "../../support/processes.ts";
import { tail } from "../../support/text.ts";

const OUTPUT_KEPT = 4000;

export interface Ran {
  /** Undefined for exit code 0. Otherwise how it ended, in words that follow its name. */
  failure: string | undefined;
  stdout: string;
  stderr: string;
}

interface Options {
  env: NodeJS.ProcessEnv;
  cwd?: string;
  limitMs?: number;
}

/** Runs a program to its end, and keeps the last of its output. */
export function runProgram(
  [program, ...args]: string[],
  { limitMs, ...options }: Options,
): Promise<Ran> {
  const child = spawn(program!, args, {
    // Python imports from its working folder, and uv takes its settings from there.
    cwd: parse(process.execPath).root,
    ...options,
    stdio: ["ignore", "pipe", "pipe"],
    // Its own group, so that the limit also ends the real program behind a shim.
    detached: limitMs !== undefined && process.platform !== "win32",
    windowsHide: true,
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name]!.setEncoding("utf8").on("data", (text: string) => {
      output[name] = tail(output[name] + text, OUTPUT_KEPT);
    });
  }
  return new Promise((resolve) => {
    const end = (failure: string | undefined) => {
      clearTimeout(timer);
      resolve({ failure, ...output });
    };
    const giveUp = () => {
      killGroup(child);
      end(`did not answer within ${limitMs! / 1000} s`);
    };
    const timer = limitMs === undefined ? undefined : setTimeout(giveUp, limitMs);
    child.once("error", (error) => end(`could not be run (${error.message})`));
    child.once("close", (code, signal) =>
      end(code === 0 ? undefined : `ended with ${signal ?? `code ${code}`}`),
    );
  });
}
