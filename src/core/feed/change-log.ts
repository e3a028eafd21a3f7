import type {
  BridgeChangeData,
  BridgeCheckpointData,
  BridgeUndoData,
  FileChange,
  SessionEvent,
} from "../../generated/events.gen.ts";

const PLAIN_FILE = 0o100644;
const OLD_GAP = "In turns from dsh-bridge 0.1, only what file tools wrote was recorded.";

type Checkpoint = Pick<BridgeCheckpointData, "turn" | "changes" | "gap"> & { cwd?: string };

/** What a session's turns changed on disk and what was taken back, folded from its events. */
export class ChangeLog {
  /** What file tools wrote, the latest last. */
  readonly written = new Set<string>();
  /** What `/redo` can restore, the latest last. */
  readonly undos: BridgeUndoData[] = [];
  /** Turns that the model no longer sees. */
  readonly rewound = new Set<number>();
  readonly #checkpoints: Checkpoint[] = [];

  /** The turns that changed something and were not taken back, the latest to do so last. */
  get standingTurns(): number[] {
    const undone = new Set(this.undos.flatMap(({ turns }) => turns));
    const turns = this.#checkpoints.flatMap(({ turn, changes }) => (changes[0] ? turn : []));
    return [...new Set(turns)].filter((turn) => !undone.has(turn)).sort((a, b) => a - b);
  }

  /** In the order that they happened. By default, all but what was taken back. */
  checkpointsOf(turns?: readonly number[]): Checkpoint[] {
    if (turns) {
      const wanted = new Set(turns);
      return this.#checkpoints.filter(({ turn }) => wanted.has(turn));
    }
    const leftOf = new Map<number, Set<string>>();
    for (const undo of this.undos) {
      const left = new Set(undo.left);
      for (const turn of undo.turns) leftOf.set(turn, left);
    }
    return this.#checkpoints.map((checkpoint) => {
      const left = leftOf.get(checkpoint.turn);
      const changes = left && checkpoint.changes.filter(({ path }) => left.has(path));
      return changes ? { ...checkpoint, changes } : checkpoint;
    });
  }

  changesOf(turns?: readonly number[]): FileChange[] {
    return this.checkpointsOf(turns).flatMap(({ changes }) => changes);
  }

  add({ type, data }: SessionEvent, turn: number): void {
    if (type === "bridge/child") this.add(data.event, turn);
    else if (type === "bridge/change") {
      this.#checkpoints.push({ turn, changes: [upgraded(data)], gap: OLD_GAP });
    } else if (type === "bridge/checkpoint") {
      const { changes, cwd, gap } = data;
      this.#checkpoints.push({ turn: data.turn, changes, cwd, gap });
      for (const { path } of data.isFileTool ? changes.slice(-1) : []) {
        this.written.delete(path);
        this.written.add(path);
      }
    } else if (type === "bridge/undo") {
      if (data.action === "redo") this.undos.pop();
      else if (data.turns.length > 0) this.undos.push(data);
      for (const number of data.rewound ?? []) this.rewound.add(number);
    }
  }
}

/** Release 0.1 recorded only what file tools wrote, and no modes. */
const upgraded = ({ path, isNew, before, after }: BridgeChangeData): FileChange => ({
  path,
  before: isNew ? undefined : { mode: PLAIN_FILE, hash: before },
  after: { mode: PLAIN_FILE, hash: after },
});
