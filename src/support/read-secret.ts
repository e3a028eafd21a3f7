import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { text } from "node:stream/consumers";
import { BridgeError } from "./errors.ts";

export const KEY_STORED = "The key is stored. Running sessions use it from their next request.";

export async function readKey(): Promise<string> {
  const key = await readSecret("DeepSeek API key (from https://platform.deepseek.com/api_keys): ");
  // The key goes into an HTTP header, where anything else fails much later and obscurely.
  if (/^[!-~]{1,4096}$/.test(key)) return key;
  const problem = key === "" ? "No key was given" : "A key is one word of ASCII characters";
  throw new BridgeError("invalid_usage", `${problem}. Nothing was stored.`);
}

/** Reads a line from the terminal without showing it, or all of piped input. Ctrl-C gives "". */
async function readSecret(prompt: string): Promise<string> {
  if (!process.stdin.isTTY) return (await text(process.stdin)).trim();
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  process.stderr.write(prompt);
  const line = await new Promise<string>((resolve) => {
    terminal.once("line", resolve).once("close", () => resolve(""));
  });
  terminal.close();
  process.stderr.write("\n");
  return line.trim();
}
