// Real Zed on a virtual screen, driven by keys. One window serves all cases, each in a new thread.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Zed } from "../../test/heavy/zed/zed.ts";
import { viewOf } from "./markdown.mjs";

const home = mkdtempSync(join(tmpdir(), "zed-driver-"));
const script = join(home, "agent.sh");
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
let zed, opening, hasThread;

const ACTIONS = {
  async start({ command, cwd }) {
    writeFileSync(script, `exec ${command.map(quoted).join(" ")}\n`);
    const agent = { command: "/bin/sh", args: [script] };
    // Every pixel is drawn on the CPU, and nobody looks.
    zed ??= await Zed.start({ home, project: cwd, agent, screen: { width: 800, height: 360 } });
    hasThread = false;
    // Zed initializes an agent and opens its session in one go.
    opening = zed.newThread();
  },
  async new() {
    if (hasThread) return { unsupported: "Zed starts another agent process for each thread." };
    hasThread = true;
  },
  async prompt({ text }) {
    await opening;
    await zed.prompt(text);
  },
  async cancel() {
    // Zed trails the wire, and the user is meant to have seen all that came before.
    await zed.markdown();
    await zed.cancel();
  },
  async choose({ optionId }) {
    await (optionId === "allow_once" ? zed.allow() : zed.reject());
  },
  async look() {
    await opening;
    return viewOf(await zed.markdown());
  },
  async stop() {
    await opening;
  },
};

try {
  for await (const line of createInterface({ input: process.stdin })) {
    const { do: action, ...fields } = JSON.parse(line);
    console.log(JSON.stringify((await ACTIONS[action](fields)) ?? {}));
  }
} finally {
  await zed?.close();
  rmSync(home, { recursive: true, force: true });
  process.exit();
}
