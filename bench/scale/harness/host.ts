import { resolve } from "node:path";
import { Editor } from "../../harness/editor.ts";
import { Probe, type Cost } from "../../harness/probe.ts";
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

/** A host in a scratch home, with the probe in it and one editor connected. */
export class Host implements AsyncDisposable {
  readonly seat: Seat;
  readonly editor: Editor;
  readonly #sheet: Sheet;
  readonly #probe: Probe;

  static async start(sheet: Sheet, env: Record<string, string> = {}): Promise<Host> {
    const seat = await Seat.create("bridge");
    Object.assign(seat.env, env);
    const probe = new Probe(seat);
    return new Host(sheet, seat, probe, await Editor.open(seat));
  }

  private constructor(sheet: Sheet, seat: Seat, probe: Probe, editor: Editor) {
    this.#sheet = sheet;
    this.seat = seat;
    this.#probe = probe;
    this.editor = editor;
  }

  /** With `--profile`, also leaves a heap snapshot under this title. */
  async vitals(title?: string): Promise<Vitals> {
    const file = title && this.#profileFile(title, "heapsnapshot");
    if (file) await this.#probe.ask("snapshot", { file });
    return this.#probe.ask("vitals");
  }

  /** Stores sessions of ordinary turns, and gives the id of one. */
  seed(sessions: number, turns: number): Promise<string> {
    return this.#probe.seed(this.editor, sessions, turns);
  }

  costOf<Result>(title: string, work: () => Promise<Result>): Promise<[Cost, Result]> {
    return this.#probe.costOf(work, this.#profileFile(title, "cpuprofile"));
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
}
