import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { json } from "node:stream/consumers";
import { codingTurn } from "../../harness/coding-turn.ts";
import { Editor } from "../../harness/editor.ts";
import { timed } from "../../harness/scenario.ts";
import { Seat } from "../../harness/seat.ts";
import type { Sheet } from "./sheet.ts";

export interface Vitals {
  /** The heap after a full collection, with buffers and without what V8 has compiled. */
  dataMb: number;
  codeMb: number;
  heapLimitMb: number;
  /** Open files, sockets, timers and children. */
  handles: number;
}

export interface Cost {
  ms: number;
  cpuMs: number;
  /** The longest stretch of work in which the host could serve no one else. */
  pauseMs: number;
  /** The peak of its resident memory, over what it had before. */
  growthMb: number;
}

/** A host in a scratch home, with the probe in it and one editor connected. */
export class Host implements AsyncDisposable {
  readonly seat: Seat;
  readonly editor: Editor;
  readonly #sheet: Sheet;

  static async start(sheet: Sheet, env: Record<string, string> = {}): Promise<Host> {
    const seat = await Seat.create("bridge");
    Object.assign(seat.env, env);
    const name = join(import.meta.dirname, "probe.js");
    const patches = [{ insert: [{ id: "probe", name, config: { folder: seat.home } }] }];
    mkdirSync(seat.dshHome);
    writeFileSync(join(seat.dshHome, "cordis.patch.yml"), JSON.stringify(patches));
    return new Host(sheet, seat, await Editor.open(seat));
  }

  private constructor(sheet: Sheet, seat: Seat, editor: Editor) {
    this.#sheet = sheet;
    this.seat = seat;
    this.editor = editor;
  }

  /** With `--profile`, also leaves a heap snapshot under this title. */
  async vitals(title?: string): Promise<Vitals> {
    const file = title && this.#profileFile(title, "heapsnapshot");
    if (file) await this.#ask("snapshot", { file });
    return this.#ask("vitals");
  }

  /** Stores sessions of ordinary turns, and gives the id of one. */
  async seed(sessions: number, turns: number): Promise<string> {
    const sourceId = await this.editor.newSession();
    for (const turn of [1, 2]) await this.editor.turn(sourceId, ...codingTurn(this.seat, turn));
    await this.editor.agent.request("session/close", { sessionId: sourceId });
    const [id] = await this.#ask<string[]>("seed", { sourceId, sessions, turns });
    await this.editor.agent.request("session/delete", { sessionId: sourceId });
    return id!;
  }

  async costOf<Result>(title: string, work: () => Promise<Result>): Promise<[Cost, Result]> {
    await this.#ask("watch", { profile: this.#profileFile(title, "cpuprofile") });
    const [ms, result] = await timed(work);
    return [{ ms, ...(await this.#ask<Omit<Cost, "ms">>("watched")) }, result];
  }

  /** Does the work once, and writes down what it cost. */
  async measure<Result>(title: string, work: () => Promise<Result>): Promise<Result> {
    const [cost, result] = await this.costOf(title, work);
    this.#sheet.add("jobs", title, cost);
    return result;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.seat[Symbol.asyncDispose]();
  }

  #profileFile(title: string, extension: string): string | undefined {
    const { profiles, scale } = this.#sheet;
    return profiles && resolve(profiles, `${title.replace(/\W+/g, "-")}-x${scale}.${extension}`);
  }

  async #ask<Result>(command: string, params: object = {}): Promise<Result> {
    const socket = connect(join(this.seat.home, `probe-${this.seat.hostPids[0]}`));
    socket.write(JSON.stringify({ command, ...params }));
    const { result, error } = (await json(socket)) as { result: Result; error?: string };
    if (error) throw new Error(`The probe's ${command} failed: ${error}`);
    return result;
  }
}
