import { createInterface } from "node:readline/promises";
import { Writable } from "node:stream";
import { text } from "node:stream/consumers";

/** Reads a line from the terminal without showing it, or all of piped input. Ctrl-C gives "". */
export async function readSecret(prompt: string): Promise<string> {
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
