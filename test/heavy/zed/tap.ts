// Usage: node tap.ts LOG COMMAND [ARG...]. Runs an agent, and logs each line that crosses its stdio.
import { spawn } from "node:child_process";
import { appendFileSync } from "node:fs";
import { createInterface } from "node:readline";

const [log, command, ...args] = process.argv.slice(2);
const agent = spawn(command, args, { stdio: ["pipe", "pipe", "inherit"] });

for (const [from, input, output] of [
  ["client", process.stdin, agent.stdin],
  ["agent", agent.stdout, process.stdout],
]) {
  createInterface({ input }).on("line", (line) =>
    appendFileSync(log, `${JSON.stringify({ process: process.pid, from, line })}\n`),
  );
  input.pipe(output);
}
agent.on("close", (code) => process.stdout.write("", () => process.exit(code ?? 1)));
