import { execFile } from "node:child_process";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { CLI_FILE } from "../../src/package.ts";
import { ScriptedModel } from "../../src/support/scripted-model/server.ts";
import { explainFailure } from "../../src/support/validation.ts";
import { EVENT_VALIDATORS } from "../generated/event-validators.gen.ts";
import { AcpClient } from "./acp-client.ts";
import { afterTest, violations } from "./checks.ts";

/** A new folder for this run, holding `files` (path to content). */
export function scratchFolder(files = {}) {
  const folder = mkdtempSync(join(process.env.DSH_BRIDGE_TEST_SCRATCH, "f"));
  writeFiles(folder, files);
  return folder;
}

export function writeFiles(folder, files) {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
}

/** A scratch home with a scripted model. Launchers started through it share its dsh host. */
export class Rig {
  static async create({ env = {}, files = {}, patches = [] } = {}) {
    const rig = new Rig();
    rig.model = await ScriptedModel.start();
    rig.home = scratchFolder();
    rig.dshHome = join(rig.home, ".dsh");
    rig.eventFile = join(rig.home, "events.jsonl");
    const { PATH, DSH_BRIDGE_DSH } = process.env;
    rig.env = {
      PATH,
      DSH_BRIDGE_DSH,
      HOME: rig.home,
      DSH_HOME: rig.dshHome,
      DSH_BRIDGE_IDLE_SECONDS: "120",
      ...rig.model.env,
      ...env,
    };
    const recorder = {
      id: "event-recorder",
      name: join(import.meta.dirname, "event-recorder.js"),
      config: { file: rig.eventFile },
    };
    writeFiles(rig.dshHome, {
      "cordis.patch.yml": JSON.stringify([{ insert: [recorder] }, ...patches]),
      ...files,
    });
    return rig;
  }

  /** A started launcher that has not sent `initialize`. It ends with the test. */
  spawn({ args = ["acp"], env = {}, cwd = this.home } = {}) {
    afterTest(() => this.checkEvents());
    return new AcpClient([process.execPath, CLI_FILE, ...args], {
      env: { ...this.env, ...env },
      cwd,
    });
  }

  /** An initialized client. `capabilities` are names from schemas/acp/capabilities.yaml. */
  async connect({ capabilities = [], ...options } = {}) {
    const client = this.spawn(options);
    client.initialized = await client.initialize(capabilities);
    return client;
  }

  /** A new client with a new session, in a project that holds `files`. */
  async session({ files = {}, params = {}, ...options } = {}) {
    const client = await this.connect(options);
    return client.newSession({ cwd: scratchFolder(files), ...params });
  }

  /** Scripts the model, and gives the prompt that plays the script. */
  cue(...replies) {
    return this.model.script(replies).cue;
  }

  /** Runs a CLI command to its end. */
  run(args, { env = {}, input = "", cwd = this.home } = {}) {
    return new Promise((resolve) => {
      const child = execFile(
        process.execPath,
        [CLI_FILE, ...args],
        { env: { ...this.env, ...env }, cwd },
        (_error, stdout, stderr) => resolve({ code: child.exitCode, stdout, stderr }),
      );
      child.stdin.on("error", () => {}).end(input);
    });
  }

  /** Runs dsh itself on this home, and rejects if it fails. */
  async runDsh(args, { cwd = this.home } = {}) {
    const run = promisify(execFile)(this.env.DSH_BRIDGE_DSH, args, { env: this.env, cwd });
    run.child.stdin.end();
    return run;
  }

  writeHomeFiles(files) {
    writeFiles(this.dshHome, files);
  }

  checkEvents() {
    if (!existsSync(this.eventFile)) return;
    const taken = `${this.eventFile}.checked`;
    renameSync(this.eventFile, taken);
    for (const line of readFileSync(taken, "utf8").split("\n").slice(0, -1)) {
      const { type, data } = JSON.parse(line);
      const isValid = EVENT_VALIDATORS[type];
      if (isValid && !isValid(data)) {
        violations.push(`dsh event ${type}: ${explainFailure(isValid, "data")}`);
      }
    }
  }

  async stop() {
    await this.run(["stop"]);
    await this.model.close();
  }
}

let shared;

/** Starting dsh takes seconds, so tests use this one unless they need a home or settings of their own. */
export const sharedRig = () => (shared ??= Rig.create());

/** A rig for the current test alone. */
export async function privateRig(options) {
  const rig = await Rig.create(options);
  afterTest(() => rig.stop());
  return rig;
}
