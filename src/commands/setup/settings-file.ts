import {
  accessSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
} from "node:fs";
import { dirname, resolve } from "node:path";
import { isDeepStrictEqual } from "node:util";
import writeFileAtomic from "write-file-atomic";
import { BridgeError, hasCode, messageOf } from "../../support/errors.ts";
import { lineAt } from "../../support/text.ts";
import { BOM } from "../../support/plain-text.ts";
import type { Client } from "./clients.ts";
import { isTable, ParseProblem, valueAt, withValue, type Table } from "./formats/format.ts";

/** A client's settings, as they are on disk now. */
export class SettingsFile {
  /** The agents or servers that the client knows, by name. */
  readonly entries: Table;
  /** Without its byte order mark. */
  readonly text: string;
  readonly values: unknown;
  readonly #client: Client;
  readonly #bom: string;

  constructor(client: Client) {
    this.#client = client;
    const text = this.#read();
    this.#bom = text.startsWith(BOM) ? BOM : "";
    this.text = text.slice(this.#bom.length);
    this.values = this.#parse();
    for (const path of [[], ...prefixes(client.table)]) {
      const value = valueAt(this.values, path);
      if (value !== undefined && !isTable(value)) {
        throw this.#unusable(
          `: ${path.join(".") || "the whole file"} must be an object. Correct it`,
        );
      }
    }
    this.entries = (valueAt(this.values, client.table) ?? {}) as Table;
  }

  /** Makes `entry` the one of this name, or with undefined removes it. */
  write(name: string, entry: Table | undefined): void {
    const text = this.edited(name, entry);
    if (text === undefined) {
      throw this.#unusable(
        " is laid out in a way that cannot be edited safely. Make the change by hand",
      );
    }
    this.#save(this.#bom + text);
  }

  /** Undefined unless the result reads back as the old settings with just this one change. */
  edited(name: string, entry: Table | undefined): string | undefined {
    const { format, table, keepsEmptyTable } = this.#client;
    const path = [...table, name];
    try {
      let text = this.#change(this.text, path, this.entries[name], entry);
      if (!entry && !keepsEmptyTable) {
        for (const parent of prefixes(table).toReversed()) text = format.prune(text, parent);
      }
      const meant = comparable(withValue(this.values, path, entry), table);
      return isDeepStrictEqual(comparable(format.parse(text), table), meant) ? text : undefined;
    } catch {
      return undefined;
    }
  }

  /** Goes down to the values that differ, so that comments inside the entry survive. */
  #change(text: string, path: string[], before: unknown, after: unknown): string {
    const { format } = this.#client;
    if (after === undefined) return format.remove(text, path);
    if (!isTable(before) || !isTable(after)) {
      return isDeepStrictEqual(before, after) ? text : format.set(text, path, after);
    }
    return Object.keys({ ...before, ...after }).reduce(
      (edited, key) => this.#change(edited, [...path, key], before[key], after[key]),
      text,
    );
  }

  #read(): string {
    let bytes: Buffer;
    try {
      bytes = readFileSync(this.#client.file);
    } catch (error) {
      if (hasCode(error, "ENOENT")) return "";
      throw this.#unusable(` cannot be read (${messageOf(error)}). Correct that`);
    }
    const text = bytes.toString();
    if (Buffer.from(text).equals(bytes)) return text;
    throw this.#unusable(
      `, line ${lineAt(text, text.indexOf("\uFFFD"))}: not UTF-8. Save it as UTF-8`,
    );
  }

  #parse(): unknown {
    try {
      return this.#client.format.parse(this.text);
    } catch (error) {
      if (!(error instanceof ParseProblem)) throw error;
      throw this.#unusable(`, line ${error.line}: ${error.message}. Correct it`);
    }
  }

  #save(text: string): void {
    try {
      const target = linkTarget(this.#client.file);
      const isNew = !existsSync(target);
      // Renaming over a read-only file would succeed, against its owner's wish.
      if (!isNew) accessSync(target, constants.W_OK);
      mkdirSync(dirname(target), { recursive: true });
      // People go on to keep keys in these files. One that exists keeps its mode and owner.
      writeFileAtomic.sync(target, text, isNew ? { mode: 0o600 } : {});
    } catch (error) {
      throw this.#unusable(` cannot be written (${messageOf(error)}). Make the change by hand`);
    }
  }

  #unusable(problem: string): BridgeError {
    return new BridgeError(
      "client_settings_unusable",
      `${this.#client.file}${problem}; it was left as it is.`,
    );
  }
}

const prefixes = (path: string[]) => path.map((_, index) => path.slice(0, index + 1));

/** An empty table means the same as none, and parsers differ in their prototypes. */
function comparable(values: unknown, table: string[]): unknown {
  let result = structuredClone(values);
  for (const path of prefixes(table).toReversed()) {
    if (isDeepStrictEqual(valueAt(result, path), {})) result = withValue(result, path, undefined);
  }
  return result;
}

/** Where a write has to go for the link to survive, even if there is no file there yet. */
function linkTarget(path: string): string {
  if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  return linkTarget(resolve(realpathSync(dirname(path)), readlinkSync(path)));
}
