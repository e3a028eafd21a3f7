import { mkdtempSync, readdirSync, statSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { CLI_FILE } from "../../package.ts";
import { ScriptedModel } from "../../support/scripted-model/server.ts";
import { BridgeError } from "../../support/errors.ts";
import { makePrivateFolderSync, removeFolder } from "../../support/files.ts";
import { exitCodeFor, STOP_SIGNALS } from "../../support/processes.ts";
import { SETTING_VARIABLES } from "../../support/settings.ts";
import { PINNED, type Situation } from "../dsh/find.ts";
import { trustedVariables } from "../dsh/path.ts";
import { saveVerdict } from "../dsh/verdicts.ts";
import type { Invocation } from "./launcher.ts";
import { writeProject } from "./story.ts";

/** The dsh to put on a stage. The pinned one must be installed. */
export type Subject = Situation & { version: string };

/** One dsh, on a scratch home and project, with a scripted model in place of DeepSeek. */
export interface Stage {
  home: string;
  project: string;
  model: ScriptedModel;
  invocation(protocol: "acp" | "mcp"): Invocation;
}

const PREFIX = "rehearsal-";
const ABANDONED_MS = 60 * 60 * 1000;

/** The stage is removed however `play` ends, an interruption included. */
export async function withStage<Result>(
  subject: Subject,
  play: (stage: Stage) => Promise<Result>,
): Promise<Result> {
  const { dsh, version, cacheDir, startSeconds } = subject;
  const interruption = new AbortController();
  let received: NodeJS.Signals | undefined;
  const interrupt = (signal: NodeJS.Signals) => {
    received ??= signal;
    interruption.abort(new BridgeError("rehearsal_failed", "Interrupted."));
  };
  const root = makeScratchFolder(cacheDir);
  const model = await ScriptedModel.start();
  for (const signal of STOP_SIGNALS) process.on(signal, interrupt);
  try {
    const [home, project] = [join(root, "home"), join(root, "project")];
    writeProject(project);
    const env = {
      ...inheritedVariables(trustedVariables(subject)),
      ...model.env,
      DSH_HOME: home,
      DSH_BRIDGE_DSH: dsh.source === "pinned" ? PINNED : dsh.path,
      DSH_BRIDGE_CACHE_DIR: dsh.source === "pinned" ? cacheDir : join(root, "cache"),
      DSH_BRIDGE_START_SECONDS: String(startSeconds),
      // Where the pinned runtime unpacks its native code.
      PKG_NATIVE_CACHE_PATH: join(root, "cache"),
    };
    saveVerdict({ dsh, home, env }, { version, isOnTrial: true });
    return await play({
      home,
      project,
      model,
      invocation: (protocol) => ({
        argv: [process.execPath, CLI_FILE, protocol],
        env,
        cwd: project,
        signal: interruption.signal,
      }),
    });
  } finally {
    await model.close();
    removeFolder(root);
    for (const signal of STOP_SIGNALS) process.off(signal, interrupt);
    if (received) process.exit(exitCodeFor(received));
  }
}

/** Not under /tmp, which dsh's sandbox treats unlike any real project. */
export function makeScratchFolder(cacheDir: string): string {
  for (const name of readdirSync(makePrivateFolderSync(cacheDir))) {
    const path = join(cacheDir, name);
    const changed = statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (name.startsWith(PREFIX) && Date.now() - changed > ABANDONED_MS) removeFolder(path);
  }
  return mkdtempSync(join(cacheDir, PREFIX));
}

/**
 * HOME stays, since a version manager's `dsh` shim needs it. Keys, proxies and settings go, and the
 * project's tests get this Node if PATH has none.
 */
function inheritedVariables(shell: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const kept = Object.entries(shell).filter(
    ([name]) => !SETTING_VARIABLES.includes(name) && !/_API_KEY$|_PROXY$|^PATH$/i.test(name),
  );
  const PATH = [shell.PATH ?? shell.Path ?? [], dirname(process.execPath)].flat().join(delimiter);
  return { ...Object.fromEntries(kept), PATH };
}
