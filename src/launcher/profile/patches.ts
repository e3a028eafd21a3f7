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
  identify: (value) => value instanceof Expression,
  resolve: (source) => new Expression(source),
  stringify: ({ value }) => JSON.stringify((value as Expression).source),
};

export function readPatches(file: string): Patch[] {
  const invalid = (problem: string) =>
    new BridgeError("dsh_unavailable", `${file} ${problem}. Correct it, or move it away.`);
  let patches: unknown;
  try {
    patches =
      parse(readIfPresent(file) ?? "", { customTags: [EXPRESSION_TAG], logLevel: "error" }) ?? [];
  } catch (error) {
    if (!(error instanceof YAMLError)) throw error;
    // The rest of the message quotes the file, which may hold a key.
    throw invalid(`is not valid YAML: ${error.message.split(":\n")[0]}`);
  }
  if (!Array.isArray(patches)) throw invalid("must be a YAML list of patches");
  return patches.filter(Boolean) as Patch[];
}

export const formatPatches = (patches: Patch[]): string =>
  stringify(patches, {
    customTags: [EXPRESSION_TAG],
    defaultStringType: "QUOTE_DOUBLE",
    defaultKeyType: "PLAIN",
    lineWidth: 0,
  });
