import { isUtf8 } from "node:buffer";
import { readFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { FileHandler, WriteRequest, WrittenText } from "../../../dsh/agent/file-tools.ts";
import type { FileChange, FileVersion } from "../../../generated/events.gen.ts";
import { BoundedMap } from "../../../support/bounded-map.ts";
import { ignoreMissing } from "../../../support/errors.ts";
import { diffTexts, formatHunks } from "../../../support/diff/hunks.ts";
import { logFailure } from "../../../support/log.ts";
import { resolveLinksSync } from "../../../support/paths.ts";
import { isPlain, plainText, withoutBom } from "../../../support/plain-text.ts";
import { clip } from "../../../support/text.ts";
import type { Client, EditorFile } from "../../run/client.ts";
import type { Call } from "../../run/hooks.ts";
import type { Session } from "../../session/session.ts";
import type { Watcher } from "../scan/watcher.ts";
import type { Copies } from "../store/copies.ts";
import {
  contentOf,
  hashOf,
  isLink,
  LARGEST_FILE,
  stampOf,
  statsOf,
  versionOf,
} from "../store/version.ts";
import { Buffers, type FileView } from "./buffers.ts";
import { applyChange, inStyleOf, objectionTo } from "./exact-text.ts";

/** A larger file is read and written on the disk. */
const LARGEST_BUFFER = 1024 * 1024;
const LONGEST_DIFF_TOLD = 4000;
const FILES_REMEMBERED = 64;
const EARLIER_TEXTS = 5;
const NEW_FILE: FileView = { text: "", state: "saved", isPlain: true };

export interface CallReport {
  record(changes: FileChange[]): Promise<void>;
  tellModel(text: string): void;
}

/** One session's reads and writes by file tools: exact to the byte, and through the editor where there is one. */
export class FileCalls {
  readonly #session: Session;
  readonly #copies: Copies;
  readonly #watcher: Watcher;
  readonly #buffers = new Buffers();
  /** Zed applies a write to the text that it last gave, so these must be read again before each. */
  readonly #asked = new Set<string>();
  /** A hash of the text that the model last had of each file. */
  readonly #seen = new BoundedMap<string, string>(FILES_REMEMBERED);
  /** Files whose edits the user can reject in the editor, as the agent left them. */
  readonly #underReview = new BoundedMap<string, { hash?: string; stamp: string }>(
    FILES_REMEMBERED,
  );

  constructor(session: Session, copies: Copies, watcher: Watcher) {
    this.#session = session;
    this.#copies = copies;
    this.#watcher = watcher;
  }

  handlerFor(call: Call, report: CallReport): FileHandler {
    return {
      read: (path, onDisk) => this.#read(call, report, path, onDisk),
      write: (request) => this.#write(call, report, request),
    };
  }

  /** Whether the client's editor has changes to this file that are not on disk. */
  async isUnsaved(client: Client, path: string, signal: AbortSignal): Promise<boolean> {
    const editor = client.editorFile?.(this.#session.id, path);
    const stats = editor && statsOf(path);
    const bytes =
      stats?.isFile() && stats.size <= LARGEST_BUFFER ? contentOf(path, stats) : undefined;
    if (!bytes || !isUtf8(bytes) || bytes.includes(0) || !suitsEditor(String(bytes))) return false;
    const { state } = await this.#view(editor, path, String(bytes), signal);
    return state === "unsaved" || state === "clashing";
  }

  /** Takes in what the agent or an undo has done, so that it is not taken for the user's doing. */
  noteChanges(changes: FileChange[]): void {
    for (const { path, after } of changes) {
      if (this.#underReview.has(path)) {
        this.#underReview.set(path, { hash: after?.hash, stamp: stampOf(path) });
      }
    }
  }

  /** What the user has done to the agent's edits since this was last asked, in words for the model. */
  async reviewNotices(): Promise<string[]> {
    const notices: string[] = [];
    for (const [path, left] of this.#underReview) {
      if (stampOf(path) === left.stamp) continue;
      const stats = statsOf(path);
      const now = stats && contentOf(path, stats);
      if (now && hashOf(now) === left.hash) continue;
      this.#underReview.delete(path);
      const before = await this.#copies.read(left.hash);
      const diff = before && now ? `\n${await diffText(String(before), String(now))}` : "";
      const what = stats ? "changed" : "deleted";
      notices.push(
        `The user ${what} ${path} after your edit, perhaps by rejecting it in the editor. Do not redo what they took back unless they ask.${diff}`,
      );
    }
    return notices;
  }

  async #read(call: Call, report: CallReport, path: string, onDisk: string): Promise<string> {
    const editor = this.#editorOf(call, path, onDisk);
    if (!editor) return onDisk;
    const { text, state } = await this.#view(editor, path, onDisk, call.signal);
    this.#seen.set(path, hashOf(Buffer.from(text)));
    if (state === "clashing") report.tellModel(clash(path));
    if (state !== "unsaved") return onDisk;
    report.tellModel(
      `You read ${path} with the user's unsaved changes. Commands see the file without them, until it is saved or you edit it.`,
    );
    return text;
  }

  async #write(call: Call, report: CallReport, request: WriteRequest) {
    const { path, change } = request;
    const objection = await objectionTo(path);
    if (objection) throw new Error(objection);
    const stats = statsOf(path);
    const bytes = await readFile(path).catch(ignoreMissing);
    const onDisk = bytes?.toString() ?? "";
    const asked = "content" in change ? change.content : change.newString;
    const isText = !bytes?.includes(0);
    const editor = isText ? this.#editorOf(call, path, onDisk, asked) : undefined;
    // Some clients report a read of a missing file as an error.
    const isNew = !bytes && !this.#asked.has(path);
    const view = editor && (isNew ? NEW_FILE : await this.#view(editor, path, onDisk, call.signal));
    if (view?.state === "clashing") throw new Error(clash(path));
    const isUnsaved = bytes !== undefined && view?.state === "unsaved";
    if (
      isUnsaved &&
      "content" in change &&
      this.#seen.get(path) !== hashOf(Buffer.from(view.text))
    ) {
      throw new Error(
        `The user has changed ${path} in the editor since you read it. Read it again.`,
      );
    }

    // What the user has typed is theirs, so the checkpoint starts from it.
    const before = isUnsaved ? await inStyleOf(onDisk, view.text) : onDisk;
    // An editor may have no buffer for a file that does not exist, but it must not have an old one.
    const usesEditor = view && (bytes ? isUnsaved || view.state === "saved" : view.text === "");
    const isLeftToDsh = !usesEditor && (!isText || (isPlain(onDisk) && (!bytes || isPlain(asked))));
    const missing = missingFolders(path);

    const make = async (): Promise<WrittenText | undefined> => {
      if (isLeftToDsh) return void (await request.proceed());
      const changed = applyChange(plainText(before), change, path);
      const wanted = await inStyleOf(before, changed);
      if ("content" in change && changed.includes("\r\n") && withoutBom(wanted) !== changed) {
        report.tellModel(`${path} kept its line ends. To convert them, use a command.`);
      }
      const after = usesEditor
        ? await this.#writeThrough(editor, view, {
            request,
            report,
            isEmpty: !onDisk,
            wanted,
          })
        : await request.write(wanted).then(() => wanted);
      this.#seen.set(path, hashOf(Buffer.from(plainText(after))));
      return { before: bytes ? plainText(before) : null, after: plainText(after) };
    };
    return this.#watcher.aside([...missing, path], async () => {
      const written = await make();
      const old = stats && (await this.#keep(stats, isUnsaved ? Buffer.from(before) : bytes));
      const changes: FileChange[] = [];
      for (const each of [...missing, path]) {
        const now = statsOf(each);
        const after = now && (await this.#keep(now, contentOf(each, now)));
        changes.push({ path: each, before: each === path ? old : undefined, after });
      }
      if (usesEditor) this.#underReview.set(path, { stamp: "" });
      await report.record(changes);
      return written;
    });
  }

  /** Gives what the file holds in the end. Whatever the editor does or fails to do, that has the edit. */
  async #writeThrough(
    editor: EditorFile,
    view: FileView,
    write: {
      request: WriteRequest;
      report: CallReport;
      /** An empty file tells nothing of how the editor treats line ends. */
      isEmpty: boolean;
      wanted: string;
    },
  ): Promise<string> {
    const { request, report, isEmpty, wanted } = write;
    const { path } = request;
    if (resolveLinksSync(path) !== path) {
      throw new Error(`${path} has just become a link. Read it again.`);
    }
    const stamp = stampOf(path);
    await editor.write(view.isPlain && !isEmpty ? plainText(wanted) : wanted);
    if (stampOf(path) === stamp) return request.write(wanted).then(() => wanted);
    const saved = await readFile(path, "utf8");

    // An editor saves with one kind of line end, and may drop a byte order mark.
    const exact = await inStyleOf(wanted, plainText(saved));
    if (exact !== saved) await request.rewrite(exact);
    this.#buffers.noteShared(path, plainText(exact));
    if (exact !== wanted) {
      const diff = await diffText(wanted, exact);
      report.tellModel(`The editor reformatted ${path} as it saved your edit:\n${diff}`);
    }
    return exact;
  }

  #editorOf(call: Call, path: string, ...texts: string[]): EditorFile | undefined {
    // The editor is not confined, and would follow a link that leads nowhere yet.
    if (!texts.every(suitsEditor) || isLink(statsOf(path))) return undefined;
    return call.run.client?.editorFile?.(this.#session.id, path);
  }

  #view(editor: EditorFile | undefined, path: string, onDisk: string, signal: AbortSignal) {
    this.#asked.add(path);
    return this.#buffers.view(path, plainText(onDisk), {
      readBuffer: async () => editor?.read(signal),
      earlierTexts: async () => {
        const changes = this.#session.ledger.changes.changesOf().filter((one) => one.path === path);
        const stats = statsOf(path);
        const now = stats && contentOf(path, stats);
        if (changes.at(-1)?.after?.hash !== (now && hashOf(now))) return [];
        const hashes = changes.slice(-EARLIER_TEXTS).map(({ before }) => before?.hash);
        const copies = await Promise.all(hashes.reverse().map((hash) => this.#copies.read(hash)));
        return copies.map((copy) => plainText(copy?.toString() ?? ""));
      },
    });
  }

  /** A full disk costs the copy, and not the edit. */
  async #keep(
    stats: Parameters<typeof versionOf>[0],
    bytes: Buffer | undefined,
  ): Promise<FileVersion> {
    const isKept = bytes && bytes.length <= LARGEST_FILE;
    const hash = isKept
      ? await this.#copies.keep(bytes).catch(logFailure("keeping a copy"))
      : undefined;
    return versionOf(stats, hash);
  }
}

/** An editor would take a carriage return on its own for a line end. */
const suitsEditor = (text: string) => text.length <= LARGEST_BUFFER && !/\r(?!\n)/.test(text);

const clash = (path: string) =>
  `${path} changed on disk while the user has unsaved changes to the same lines. You see the file on disk, and cannot edit it until they save or discard theirs.`;

/** The outermost first. */
const missingFolders = (path: string): string[] =>
  statsOf(dirname(path)) || dirname(path) === path
    ? []
    : [...missingFolders(dirname(path)), dirname(path)];

const diffText = async (before: string, after: string): Promise<string> =>
  clip(await formatHunks(await diffTexts(plainText(before), plainText(after))), LONGEST_DIFF_TOLD);
