import { setTimeout as sleep } from "node:timers/promises";
import { BoundedMap } from "../../../support/bounded-map.ts";
import { diffLines } from "../../../support/diff/line-diff.ts";
import { mergeLines } from "../../../support/diff/line-merge.ts";
import { plainText } from "../../../support/plain-text.ts";
import { Lines } from "../../../support/diff/text-lines.ts";
import { statsOf } from "../store/version.ts";

const FILES_REMEMBERED = 64;
/** An editor takes a moment to reload a file that has just changed. */
const RELOAD = { withinMs: 3000, tries: 3, pauseMs: 200 };

/** A file as the agent should take it. All text here is plain. */
export interface FileView {
  text: string;
  /**
   * `saved` and `unsaved` describe the buffer. `behind` is a buffer that is older than the disk, and
   * `clashing` one that also has unsaved changes to the same lines. `unknown`: the editor gave nothing.
   */
  state: "saved" | "unsaved" | "behind" | "clashing" | "unknown";
  /** Whether the editor deals in plain text. If not, it takes a file's line ends as they are. */
  isPlain: boolean;
}

export interface Sources {
  /** Undefined if the editor fails or is silent. */
  readBuffer(): Promise<string | undefined>;
  /** If the agent made the file what it is now: what it held before, the latest first. */
  earlierTexts(): Promise<string[]>;
}

/** ACP does not say whether a buffer is newer or older than its file, so this works it out from what both held before. */
export class Buffers {
  /** The latest text that the buffer and the disk are known to have shared. */
  readonly #shared = new BoundedMap<string, string>(FILES_REMEMBERED);

  noteShared(path: string, text: string): void {
    this.#shared.set(path, text);
  }

  async view(path: string, disk: string, sources: Sources): Promise<FileView> {
    const shared = this.#shared.get(path);
    let given = await sources.readBuffer();
    const mayReload =
      shared !== disk && Date.now() - (statsOf(path)?.ctimeMs ?? 0) < RELOAD.withinMs;
    for (let i = 0; mayReload && i < RELOAD.tries; i++) {
      if (given === undefined || plainText(given) === disk) break;
      await sleep(RELOAD.pauseMs);
      given = await sources.readBuffer();
    }
    // Some clients give nothing for a file that they cannot read.
    if (given === undefined || (given === "" && disk !== "")) {
      return { text: disk, state: "unknown", isPlain: true };
    }

    const buffer = plainText(given);
    const viewOf = (state: FileView["state"], text: string): FileView => {
      if (text === buffer) this.noteShared(path, disk);
      return { text, state, isPlain: buffer === given };
    };
    if (buffer === disk) return viewOf("saved", disk);
    if (shared === disk) return viewOf("unsaved", buffer);
    const earlier = await sources.earlierTexts();
    if (buffer === shared || earlier.includes(buffer)) return viewOf("behind", disk);
    const base = shared ?? earlier[0];
    if (base === undefined) return viewOf("unsaved", buffer);

    const merged = await mergeLines(base, buffer, disk);
    if (merged !== undefined) return viewOf(merged === disk ? "behind" : "unsaved", merged);
    // Most likely the user saved, and then went on with the same lines.
    const isFromDisk =
      earlier.length === 0 && (await distance(buffer, disk)) <= (await distance(buffer, base));
    return isFromDisk ? viewOf("unsaved", buffer) : viewOf("clashing", disk);
  }
}

async function distance(a: string, b: string): Promise<number> {
  const edits = await diffLines(await Lines.of(a), await Lines.of(b));
  return edits.reduce((sum, e) => sum + e.oldEnd - e.oldStart + e.newEnd - e.newStart, 0);
}
