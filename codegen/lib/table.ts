import { globSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { Ajv2020, type ValidateFunction } from "ajv/dist/2020.js";
import { isNode, LineCounter, parseDocument } from "yaml";
import { ROOT } from "./output.ts";

export type Path = (string | number)[];

/** A fault in a schema file. It is shown without a stack. */
export class TableError extends Error {}

export interface Table<Data> {
  file: string;
  data: Data;
  /** Stops generation, naming the file and the line of the value at `path`. */
  fail(path: Path, message: string): never;
  /** Stops generation unless `value`, found at `path`, passes `validate`. */
  check(path: Path, value: unknown, validate: ValidateFunction): void;
}

const ajv = new Ajv2020({ strict: false, validateFormats: false });
const metaValidators = new Map<string, ValidateFunction>();
const tables = new Map<string, Table<unknown>>();

/** Reads a YAML table and checks it against the JSON Schema that its first line gives editors. */
export function loadTable<Data>(file: string): Table<Data> {
  if (!tables.has(file)) tables.set(file, readTable(file));
  return tables.get(file) as Table<Data>;
}

export function loadTables<Data>(pattern: string): Table<Data>[] {
  const files = globSync(pattern, { cwd: ROOT }).map((file) => file.replaceAll(sep, "/"));
  return files.sort().map((file) => loadTable<Data>(file));
}

function readTable(file: string): Table<unknown> {
  const text = readFileSync(join(ROOT, file), "utf8");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const failAt = (offset: number, message: string): never => {
    throw new TableError(`${file}:${lineCounter.linePos(offset).line}: ${message}`);
  };
  for (const error of document.errors) failAt(error.pos[0], error.message);

  const table: Table<unknown> = {
    file,
    data: document.toJS(),
    fail(path, message) {
      const node = document.getIn(path, true);
      if (isNode(node) || path.length === 0) {
        return failAt((isNode(node) && node.range?.[0]) || 0, message);
      }
      return table.fail(path.slice(0, -1), message);
    },
    check(path, value, validate) {
      if (validate(value)) return;
      const [error] = validate.errors!.toSorted(
        (a, b) => b.instancePath.length - a.instancePath.length,
      );
      const inner = error!.instancePath.split("/").slice(1);
      const keys = inner.map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
      const subject = [...path, ...keys].join(".");
      table.fail(
        [...path, ...keys],
        `${subject} ${error!.message} ${JSON.stringify(error!.params)}`,
      );
    },
  };
  const meta = /yaml-language-server: \$schema=(\S+)/.exec(text)?.[1];
  if (meta === undefined) return failAt(0, "start with `# yaml-language-server: $schema=<file>`");
  table.check([], table.data, metaValidator(join(ROOT, dirname(file), meta)));
  return table;
}

function metaValidator(file: string): ValidateFunction {
  if (!metaValidators.has(file)) {
    metaValidators.set(file, ajv.compile(JSON.parse(readFileSync(file, "utf8")) as object));
  }
  return metaValidators.get(file)!;
}
