import { dirname, join, resolve } from "node:path";
import { parse, stringify, YAMLError, type ScalarTag } from "yaml";
import { BridgeError } from "../../support/errors.ts";
import { readIfPresent } from "../../support/files.ts";

/** One entry of a cordis.patch.yml. */
export interface Patch {
  id?: string;
  [field: string]: unknown;
}

/** A `!!js` value, which dsh evaluates. */
export class Expression {
  readonly source: string;

  constructor(source: string) {
    this.source = source;
  }
}

const EXPRESSION_TAG: ScalarTag = {
  tag: "tag:yaml.org,2002:js",
  resolve: (source) => new Expression(source),
};

export function readPatches(file: string): Patch[] {
  const patches = readYaml(file) ?? [];
  if (!Array.isArray(patches)) throw invalidFile(file, "must be a YAML list of patches");
  return patches.filter(Boolean) as Patch[];
}

/** The same, for another file to hold. dsh looks for a plugin's relative path beside the patch that names it. */
export function readMovablePatches(file: string): Patch[] {
  const anchored = (row: Patch) =>
    typeof row.name === "string" && row.name.startsWith(".")
      ? { ...row, name: resolve(dirname(file), row.name) }
      : row;
  return readPatches(file).map((patch) =>
    Array.isArray(patch.insert) ? { ...patch, insert: patch.insert.map(anchored) } : patch,
  );
}

/** dsh 0.1 keeps its settings in one file, with a section for each row. */
export function oldSettings(home: string): Patch[] {
  const sections = Object(readYaml(join(home, "settings.yaml"))) as Record<string, unknown>;
  return Object.entries(sections).map(([id, config]) => ({ id, config }));
}

function readYaml(file: string): unknown {
  const text = readIfPresent(file) ?? "";
  // Most of these files are absent or empty, and the parser's first use is slow.
  if (["", "[]"].includes(text.replace(/^#.*/gm, "").trim())) return undefined;
  try {
    return parse(text, { customTags: [EXPRESSION_TAG], logLevel: "error" });
  } catch (error) {
    if (!(error instanceof YAMLError)) throw error;
    // The rest of the message quotes the file, which may hold a key.
    const hint = /^\[\]/m.test(text) ? ". A line with `[]` has to go once there are entries" : "";
    throw invalidFile(file, `is not valid YAML: ${error.message.split(":\n")[0]}${hint}`);
  }
}

export const invalidFile = (file: string, problem: string): BridgeError =>
  new BridgeError("dsh_unavailable", `${file} ${problem}. Correct it, or move it away.`);

/** As JSON, which is YAML too, but for the tags. The library's writer would add 5 ms to each cold start. */
export const formatPatches = (patches: Patch[]): string =>
  patches.map((patch) => `- ${format(patch)}\n`).join("");

function format(value: unknown): string {
  if (value instanceof Expression) return `!!js ${JSON.stringify(value.source)}`;
  if (Array.isArray(value)) return `[${value.map(format).join(", ")}]`;
  if (typeof value === "number" && !Number.isFinite(value)) return stringify(value).trim();
  if (typeof value !== "object" || value === null) return JSON.stringify(value ?? null);
  const fields = Object.entries(value).map(
    ([key, field]) => `${JSON.stringify(key)}: ${format(field)}`,
  );
  return `{ ${fields.join(", ")} }`;
}
