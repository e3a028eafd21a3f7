import { parse } from "yaml";
import { isAcpFeatures, isMcpFeatures } from "../../generated/contract/features.gen.js";
import { STAGES } from "../../generated/contract/stages.gen.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";
import { explainFailure, type Validator } from "../../support/validation.ts";
import { isFields, type Protocol } from "../steps.ts";

export interface Features {
  protocol: Protocol;
  actions: string[];
  shows: string[];
}

function read<Content>(file: string, interpret: (text: string) => Content): Content {
  try {
    return interpret(readText(file));
  } catch (error) {
    throw new BridgeError("invalid_usage", `${file}: ${messageOf(error)}`);
  }
}

/** A list that the file leaves out means all of it. */
export function readFeatures(file: string | undefined): Features {
  const given = file === undefined ? {} : read(file, parseFeatures);
  const { protocol = "acp" } = given;
  const { actions, shows } = STAGES[protocol];
  return { protocol, actions: Object.keys(actions), shows: Object.keys(shows), ...given };
}

function parseFeatures(text: string): Partial<Features> {
  const given: unknown = parse(text) ?? {};
  const isValid: Validator<Partial<Features>> =
    isFields(given) && given.protocol === "mcp" ? isMcpFeatures : isAcpFeatures;
  if (isValid(given)) return given;
  throw new Error(
    `${explainFailure(isValid, "the file")}. \`dsh-bridge contract list --features acp\` prints a whole file.`,
  );
}

export function featuresTemplate(protocol: Protocol): string {
  const { actions, shows } = STAGES[protocol];
  return [
    "# Delete what your client does not have. The cases that need it are then not exercised.",
    `protocol: ${protocol}`,
    "actions:",
    ...Object.entries(actions).map(
      ([name, { fields, summary }]) => `  - ${name} # {${fields.join(", ")}} ${summary}`,
    ),
    "shows:",
    ...Object.entries(shows).map(([name, summary]) => `  - ${name} # ${summary}`),
  ].join("\n");
}

/** Maps the id on each line to the comment after it. */
export function readKnownFailures(
  file: string | undefined,
  tests: { id: string }[],
): Map<string, string> {
  if (file === undefined) return new Map();
  return read(file, (text) => {
    const known = new Map<string, string>();
    for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
      const [head = "", ...comment] = line.split("#");
      const id = head.trim();
      if (!id) continue;
      if (!tests.some((test) => test.id === id)) {
        throw new Error(`line ${i + 1}: ${id} is not a case of this run. Correct it or remove it.`);
      }
      known.set(id, comment.join("#").trim());
    }
    return known;
  });
}
