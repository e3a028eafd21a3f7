import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { promisify } from "node:util";
import { listHosts } from "../../src/host/folder.ts";
import { CLI_FILE } from "../../src/package.ts";
import type { Reply } from "../../src/support/scripted-model/reply.ts";
import { ScriptedModel } from "../../src/support/scripted-model/server.ts";
import { playChatCompletion } from "./chat-completions.ts";
import { CACHE, CONTENDERS, type ContenderId, type Installation } from "./contenders.ts";
import { RpcProcess } from "./rpc-process.ts";

/** Two of the contenders would prefer a dsh that is on PATH to the one that is being measured. */
const PATH = process.env
  .PATH!.split(delimiter)
  .filter((folder) => !existsSync(join(folder, "dsh")))
  .join(delimiter);

/** One contender's scratch home, project and scripted model, for the length of one scenario. */
export class Seat implements AsyncDisposable {
  readonly contender: ContenderId;
  readonly home: string;
  readonly dshHome: string;
  readonly project: string;
  readonly env: Record<string, string>;
  readonly #command: string[];
  readonly #model: ScriptedModel;
  readonly #spawned: RpcProcess[] = [];

  static async create(contender: ContenderId): Promise<Seat> {
    const installation = await CONTENDERS[contender].install();
    const model = await ScriptedModel.start({ completions: playChatCompletion });
    return new Seat(contender, installation, model);
  }

  private constructor(contender: ContenderId, installed: Installation, model: ScriptedModel) {
    // Not in /tmp, which dsh's sandbox hides.
    mkdirSync(join(CACHE, "scratch"), { recursive: true });
    this.home = mkdtempSync(join(CACHE, "scratch", "bench-"));
    this.dshHome = join(this.home, ".dsh");
    this.project = join(this.home, "project");
    mkdirSync(this.project);
    this.env = { PATH, HOME: this.home, DSH_HOME: this.dshHome, ...model.env, ...installed.env };
    this.contender = contender;
    this.#command = installed.command;
    this.#model = model;
  }

  /** The bridge's hosts, which are no launcher's children once the first has left. */
  get hostPids(): number[] {
    return listHosts(this.dshHome).flatMap((folder) => folder.readPid() ?? []);
  }

  /** Scripts the model, and gives the prompt that plays the script. */
  cue(replies: Reply[]): string {
    return this.#model.script(replies).cue;
  }

  /** Variables for one client alone. As with real clients, no two launches get the same ones. */
  ownEnvironment(): Record<string, string> {
    const folder = mkdtempSync(join(this.home, "bin-"));
    const id = randomUUID();
    return {
      PATH: folder + delimiter + PATH,
      CLIENT_SESSION: id,
      [`CLIENT_${id.slice(0, 8).toUpperCase()}`]: "1",
      WEATHER_API_KEY: id,
    };
  }

  /** Starts the contender's ACP agent, or another command in the same setting. */
  spawn(command = this.#command, env: Record<string, string> = {}): RpcProcess {
    const child = new RpcProcess(command, { cwd: this.project, env: { ...this.env, ...env } });
    this.#spawned.push(child);
    return child;
  }

  /** Ends every process, so that the next start is a cold one. */
  async stop(): Promise<void> {
    await Promise.all(this.#spawned.splice(0).map((child) => child.close()));
    if (this.hostPids.length > 0) {
      await promisify(execFile)(process.execPath, [CLI_FILE, "stop"], { env: this.env });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.stop();
    await this.#model.close();
    rmSync(this.home, { recursive: true, force: true, maxRetries: 3 });
  }
}
