import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { eventually, newMachine } from "./machine.ts";

test("a running host follows login and logout without a restart", async () => {
  const machine = await newMachine({ DEEPSEEK_API_KEY: undefined });
  const editor = await machine.connect();
  await expect(editor.turn("Hello")).rejects.toMatchObject({ code: -32000 });

  const login = await machine.run(["login"], { input: "sk-piped-0123456789\r\n" });
  expect(login.code).toBe(0);
  const script = machine.model.script([{ text: "Signed in." }]);
  await eventually(() => editor.turn(script.cue));
  expect(script.requests[0].apiKey).toBe("sk-piped-0123456789");

  expect((await machine.run(["logout"])).code).toBe(0);
  await eventually(() => expect(editor.turn("Hello")).rejects.toMatchObject({ code: -32000 }));
  expect(await machine.hosts()).toHaveLength(1);
});

test("an editor's terminal sign-in stores the key without showing it", async () => {
  const machine = await newMachine();
  const inTerminal =
    "import os, pty, sys; sys.exit(os.waitstatus_to_exitcode(pty.spawn(sys.argv[1:])))";
  const command = [
    process.env.DSH_BRIDGE_TEST_PYTHON,
    "-c",
    inTerminal,
    process.execPath,
    CLI_FILE,
  ];
  const terminal = machine.spawn(["acp", "--model", "deepseek-flash", "login"], { command });
  await eventually(() => expect(terminal.stdout).toContain("API key"));
  terminal.child.stdin.write("sk-typed-0123456789\r");
  expect(await terminal.exited).toBe(0);
  expect(terminal.stdout).not.toContain("sk-typed");
  expect(machine.read("dsh/.credentials.yaml")).toContain("sk-typed-0123456789");
});

test("logout says when a key in the environment remains", async () => {
  const { stdout } = await (await newMachine()).run(["logout"]);
  expect(stdout).toContain("DEEPSEEK_API_KEY is still set");
});

test.for(["", "two words", "sk-密钥"])(
  "the key %j is refused, and nothing is stored",
  async (input) => {
    const machine = await newMachine();
    expect(await machine.run(["login"], { input })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Nothing was stored"),
    });
    expect(existsSync(machine.home)).toBe(false);
  },
);
