import { mkdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { codingTurn } from "./coding-turn.ts";
import type { Editor } from "./editor.ts";
import { timed } from "./scenario.ts";
import type { Seat } from "./seat.ts";

export interface Cost {
  ms: number;
  cpuMs: number;
  /** The most CPU time that the host spent without serving anyone else. */
  pauseMs: number;
  /** The same by the clock, so with calls that block. It needs a quiet machine. */
  stallMs: number;
  /** The peak of its resident memory, over what it had before. */
  growthMb: number;
}

/** Looks inside a seat's host, through probe-plugin.js. Create it before the host starts. */
export class Probe {
  readonly #seat: Seat;

  constructor(seat: Seat) {
    this.#seat = seat;
    const name = join(import.meta.dirname, "probe-plugin.js");
    const patches = [{ insert: [{ id: "probe", name, config: { folder: seat.home } }] }];
    mkdirSync(seat.dshHome, { recursive: true });
    writeFileSync(join(seat.dshHome, "cordis.patch.yml"), JSON.stringify(patches));
  }

  /** Stores sessions of ordinary turns, and gives the id of one. */
  async seed(editor: Editor, sessions: number, turns: number): Promise<string> {
    const sourceId = await editor.newSession();
    for (const turn of [1, 2]) await editor.turn(sourceId, ...codingTurn(this.#seat, turn));
    await editor.agent.request("session/close", { sessionId: sourceId });
    const [id] = await this.ask<string[]>("seed", { sourceId, sessions, turns });
    await editor.agent.request("session/delete", { sessionId: sourceId });
    return id!;
  }

  /** `profile` names a file for a CPU profile of the work. */
  async costOf<Result>(work: () => Promise<Result>, profile?: string): Promise<[Cost, Result]> {
    await this.ask("watch", { profile });
    const [ms, result] = await timed(work);
    return [{ ms, ...(await this.ask<Omit<Cost, "ms">>("watched")) }, result];
  }

  async ask<Result>(command: string, params: object = {}): Promise<Result> {
    const socket = connect(join(this.#seat.home, `probe-${this.#seat.hostPids[0]}`));
    socket.write(JSON.stringify({ command, ...params }));
    const { result, error } = (await json(socket)) as { result: Result; error?: string };
    if (error) throw new Error(`The probe's ${command} failed: ${error}`);
    return result;
  }
}
