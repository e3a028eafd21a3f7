import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import type { RunOptions } from "../../generated/command-options.gen.ts";
import type { TaskArguments } from "../../generated/mcp/types.gen.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { readText } from "../../support/files.ts";
import { say } from "./terminal.ts";

const STDIN_HINT_MS = 3000;

const misuse = (problem: string) =>
  new BridgeError("invalid_usage", `${problem} See \`dsh-bridge run --help\`.`);

/** The command line and stdin, as the arguments of a tool. */
export async function taskOf(options: RunOptions): Promise<Partial<TaskArguments>> {
  const { task, session, isolate, apply, title, verify, retries, outputSchema, file } = options;
  if (session && (isolate || title)) throw misuse("--isolate and --title are for a new session.");
  if (apply && !isolate && !session) throw misuse("--apply needs --isolate.");
  if (retries !== undefined && !verify) throw misuse("--retries needs --verify.");
  const output_schema = outputSchema === undefined ? undefined : readSchema(outputSchema);
  const message = [task, await readStdin()].filter((part) => part?.trim()).join("\n\n");
  if (!message) throw misuse("Give a task, as an argument or on stdin.");
  const files = file.map((path) => resolve(path));
  return { message, verify, verify_retries: retries, output_schema, files, wait: false };
}

function readSchema(file: string): Record<string, unknown> {
  try {
    return JSON.parse(readText(file)) as Record<string, unknown>;
  } catch (error) {
    throw misuse(`--output-schema must name a JSON file: ${messageOf(error)}.`);
  }
}

async function readStdin(): Promise<string> {
  if (process.stdin.isTTY) return "";
  const hint = "Waiting for stdin to end. To go without it, add < /dev/null";
  const timer = setTimeout(() => say(hint), STDIN_HINT_MS);
  return text(process.stdin).finally(() => clearTimeout(timer));
}
