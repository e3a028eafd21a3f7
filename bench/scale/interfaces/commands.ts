import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { COMMANDS } from "../../../src/generated/commands.gen.ts";
import { CLI_FILE } from "../../../src/package.ts";
import { timed } from "../../harness/scenario.ts";
import type { Seat } from "../../harness/seat.ts";
import type { Sheet } from "../harness/sheet.ts";

const DRIVER = join(import.meta.dirname, "../../../drivers/typescript/driver.mjs");

const initialize = (params: object) =>
  `${JSON.stringify({ jsonrpc: "2.0", id: 0, method: "initialize", params })}\n`;
const ACP_GREETING = initialize({ protocolVersion: 1 });

/** Any other command is run bare. */
const USES: Record<string, { args?: string[]; input?: string }> = {
  acp: { input: ACP_GREETING },
  "contract agent": { input: ACP_GREETING },
  "contract run": { args: ["--case", "permission", "--", process.execPath, DRIVER] },
  login: { input: "sk-scripted-model\n" },
  mcp: {
    input: initialize({
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "bench", version: "1" },
    }),
  },
  run: { args: ["Say hello.", "--quiet"] },
  setup: { args: ["zed", "--yes"] },
};

/** Times each command of the table once, from spawn to a clean exit. It ends with no host running. */
export async function timeCommands(sheet: Sheet, { env, project: cwd }: Seat): Promise<void> {
  const names = COMMANDS.map(({ words }) => words.join(" "));
  for (const name of names.toSorted((a, b) => Number(a === "stop") - Number(b === "stop"))) {
    const { args = [], input } = USES[name] ?? {};
    if (name === "apply" || name === "discard") args.push(await isolatedTask(env, cwd));
    const [ms] = await timed(() => {
      const words = [CLI_FILE, ...name.split(" "), ...args];
      const running = promisify(execFile)(process.execPath, words, { env, cwd });
      running.child.stdin!.on("error", () => {}).end(input);
      return running;
    });
    sheet.add("Command", `\`${name}\``, { ms });
  }
}

async function isolatedTask(env: Seat["env"], cwd: string): Promise<string> {
  const words = [CLI_FILE, "run", "Say hello.", "--isolate", "--json"];
  const running = promisify(execFile)(process.execPath, words, { env, cwd });
  running.child.stdin!.end();
  return (JSON.parse((await running).stdout) as { session_id: string }).session_id;
}
