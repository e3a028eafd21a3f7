import { runInNewContext } from "node:vm";
import { Ajv, type ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";

const LONGEST_SCHEMA = 32_000;
/** A `pattern` can take for ever to match, and other sessions share this thread. */
const CHECK_LIMIT_MS = 500;
const MOST_PROBLEMS = 5;
const FENCED = /^```\w*[ \t]*\r?\n([^]*?)^```/gm;

export type Answer = { output: unknown } | { error: string };

/** The shape that a caller wants dsh's answer in. */
export class OutputSchema {
  readonly instructions: string;
  readonly #validate: ValidateFunction;

  /** Throws if `schema` is not a JSON Schema. */
  constructor({ $schema, $async: _async, ...schema }: Record<string, unknown>) {
    const text = JSON.stringify(schema);
    try {
      if (text.length > LONGEST_SCHEMA) throw new Error(`it has over ${LONGEST_SCHEMA} characters`);
      const Dialect = /draft-0\d/.test(String($schema)) ? Ajv : Ajv2020;
      const options = { strict: false, validateFormats: false, allErrors: true };
      this.#validate = new Dialect(options).compile(schema);
    } catch (error) {
      const message = `output_schema cannot be used: ${clip(messageOf(error), 500)}. Give a JSON Schema, such as {"type":"object","properties":{"count":{"type":"integer"}}}.`;
      throw new BridgeError("invalid_params", message);
    }
    this.instructions = `A program reads your last message. When the work is done, make that message one JSON value and nothing else. It must match this JSON Schema:\n${text}`;
  }

  read(reply: string): Answer {
    const found = jsonIn(reply);
    if (!found) return { error: "The reply holds no JSON value." };
    try {
      const check = () => this.#validate(found.output);
      if (runInNewContext("check()", { check }, { timeout: CHECK_LIMIT_MS })) return found;
    } catch {
      return { error: "Checking the reply against the schema took too long." };
    }
    const problems = this.#validate
      .errors!.slice(0, MOST_PROBLEMS)
      .map(({ instancePath, message, params }) => {
        const detail = params.additionalProperty ?? params.allowedValues;
        return `output${instancePath} ${message}${detail ? ` (${String(detail)})` : ""}`;
      });
    return { error: clip(`${problems.join("; ")}.`, 1000) };
  }
}

/** Models wrap their JSON in a code block or a sentence, whatever they are told. */
function jsonIn(reply: string): { output: unknown } | undefined {
  const block = [...reply.matchAll(FENCED)].at(-1)?.[1];
  const between = ([open, close]: string) =>
    reply.slice(reply.indexOf(open!), reply.lastIndexOf(close!) + 1);
  const brackets = ["{}", "[]"].map(between).sort((a, b) => b.length - a.length);
  for (const text of [reply, block ?? "", ...brackets]) {
    try {
      return { output: JSON.parse(text) as unknown };
    } catch {
      continue;
    }
  }
  return undefined;
}
