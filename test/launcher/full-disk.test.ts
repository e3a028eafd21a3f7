import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { eventually, kill, newMachine } from "./machine.ts";

const FILL = 'cat /dev/zero > "$DSH_HOME/filling" 2> /dev/null; true';

/** The command of a launcher whose DSH_HOME is a small disk of its own. */
function onSmallDisk({ home }, first = "true") {
  mkdirSync(home, { recursive: true });
  const disk = ["bwrap", "--dev-bind", "/", "/", "--size", String(4 * 2 ** 20), "--tmpfs", home];
  return [...disk, "sh", "-c", `${first}; exec "$@"`, "-", process.execPath, CLI_FILE];
}

test("a start on a full disk says so", async () => {
  const machine = await newMachine();
  const { message } = await machine.failToConnect({ command: onSmallDisk(machine, FILL) });
  expect(message).toMatch(/^The disk that holds .* is full\. Free some space/);
});

test("a host outlasts a full disk, names it as the cause, and works again once there is room", async () => {
  const machine = await newMachine({
    NODE_OPTIONS: `--import=data:text/javascript,process.on(%22SIGUSR2%22,()=>console.error(%22noise%22.repeat(5000)))`,
  });
  const editor = await machine.connect({ command: onSmallDisk(machine) });
  const { sessionId } = await editor.turn("Hello");
  const { pid } = machine
    .processes()
    .findLast(({ command }) => /^(?!\/bin\/sh).*--profile/.test(command));
  const home = `/proc/${pid}/root${machine.home}`;

  execFileSync("sh", ["-c", FILL], { env: { ...process.env, DSH_HOME: home } });
  kill(pid, "SIGUSR2");
  const tooLong = "More than the last block holds. ".repeat(500);
  const failure = await editor.prompt(sessionId, tooLong + Math.random()).catch((error) => error);
  const refusal = await editor.turn(tooLong).catch((error) => error);
  for (const { message } of [failure, refusal].filter((outcome) => outcome.message)) {
    expect(message).toMatch(/no space|is full/i);
  }
  expect(refusal).toHaveProperty("message");

  rmSync(`${home}/filling`);
  expect(await editor.prompt(sessionId, "Hello again")).toMatchObject({ stopReason: "end_turn" });
  kill(pid, "SIGUSR2");
  const log = execFileSync("sh", ["-c", `echo ${home}/bridge/logs/*`], { encoding: "utf8" }).trim();
  await eventually(() => expect(readFileSync(log, "utf8")).toMatch(/noise\n$/));
});
