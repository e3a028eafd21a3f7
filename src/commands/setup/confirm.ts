import { createInterface } from "node:readline";

let pipedLines: AsyncIterator<string> | undefined;

/** Undefined when nobody answers: stdin has ended, or the user pressed Ctrl-C or Ctrl-D. */
export async function confirm(question: string): Promise<boolean | undefined> {
  const answer = await ask(`${question} [Y/n] `);
  return answer === undefined ? undefined : /^(y|yes|)$/i.test(answer.trim());
}

async function ask(prompt: string): Promise<string | undefined> {
  const { stdin, stdout } = process;
  if (!stdin.isTTY) {
    stdout.write(prompt);
    // One reader for all questions, since it takes every line that has arrived.
    pipedLines ??= createInterface({ input: stdin })[Symbol.asyncIterator]();
    stdin.resume();
    const { value } = await pipedLines.next();
    stdin.pause();
    stdout.write("\n");
    return value;
  }
  const terminal = createInterface({ input: stdin, output: stdout });
  const answer = await new Promise<string | undefined>((resolve) => {
    terminal.once("close", () => resolve(undefined)).question(prompt, resolve);
  });
  terminal.close();
  if (answer === undefined) stdout.write("\n");
  return answer;
}
