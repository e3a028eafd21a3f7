// Real Zed on a virtual screen, driven by keys. One window serves all cases, each in a new thread.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Wire } from "../../test/heavy/zed/wire.ts";
import { Zed } from "../../test/heavy/zed/zed.ts";
import { viewOf } from "./markdown.mjs";

const home = mkdtempSync(join(tmpdir(), "zed-driver-"));
const script = join(home, "agent.sh");
const quoted = (word) => `'${word.replaceAll("'", "'\\''")}'`;
let zed, opening, hasThread, hasPrompted;

/** Zed trails the wire, and the user is meant to have seen all that came before. */
const catchUp = () => zed.markdown();

const ACTIONS = {
  async start({ command, cwd }) {
    writeFileSync(script, `exec ${command.map(quoted).join(" ")}\n`);
    const agent = { command: "/bin/sh", args: [script] };
    // Every pixel is drawn on the CPU, and nobody looks.
    zed ??= await Zed.start({ home, project: cwd, agent, screen: { width: 800, height: 360 } });
    // The log of the last case may hold lines that are not frames.
    zed.wire = new Wire(join(home, "wire.jsonl"));
    hasThread = hasPrompted = false;
    // Zed initializes an agent and opens its session in one go.
    opening = zed.newThread();
  },
  async new() {
    if (hasThread) return { unsupported: "Zed starts another agent process for each thread." };
    hasThread = true;
  },
  async prompt({ text }) {
    await opening;
    if (hasPrompted) await catchUp();
    hasPrompted = true;
    await zed.prompt(text);
  },
  async cancel() {
    await catchUp();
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
