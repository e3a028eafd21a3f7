import { parse } from "yaml";
import { isAcpFeatures, isMcpFeatures } from "../../../generated/contract/features.gen.js";
import { STAGES } from "../../../generated/contract/stages.gen.ts";
import { explainFailure, type Validator } from "../../../support/validation.ts";
import { isFields, type Protocol } from "../steps.ts";
import { readInput } from "./input-file.ts";

export interface Features {
  protocol: Protocol;
  actions: string[];
  shows: string[];
}

type List = "actions" | "shows";

/** A list that the file leaves out means all of it. */
export function readFeatures(file: string | undefined): Features {
  const given = file === undefined ? {} : readInput(file, parseFeatures);
  const { protocol = "acp" } = given;
  const { actions, shows } = STAGES[protocol];
  return { protocol, actions: Object.keys(actions), shows: Object.keys(shows), ...given };
}

function parseFeatures(text: string): Partial<Features> {
  const given: unknown = parse(text) ?? {};
  const protocol = isFields(given) && given.protocol === "mcp" ? "mcp" : "acp";
  const isValid: Validator<Partial<Features>> = protocol === "mcp" ? isMcpFeatures : isAcpFeatures;
  if (isValid(given)) return given;
  const [, list, index] = isValid.errors?.[0]?.instancePath.split("/") ?? [];
  const problem =
    index === undefined
      ? `${explainFailure(isValid, "the file")}.`
      : whyUnknown(protocol, list as List, (given as Features)[list as List][Number(index)]!);
  throw new Error(
    `${problem} \`dsh-bridge contract list --features ${protocol}\` prints a whole file.`,
  );
}

function whyUnknown(protocol: Protocol, list: List, name: string): string {
  const namesOf = (stage: Protocol) => Object.keys(STAGES[stage][list]);
  const other = protocol === "acp" ? "mcp" : "acp";
  const entry = `${JSON.stringify(name)} in ${list}`;
  if (namesOf(other).includes(name)) return `${entry} needs \`protocol: ${other}\`.`;
  if (list === "actions" && (name === "look" || name === "stop")) {
    return `${entry} is not a feature, since every driver has it. Leave it out.`;
  }
  return `${entry} must be one of: ${namesOf(protocol).join(", ")}.`;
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
