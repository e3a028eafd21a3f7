import { existsSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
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
  expect(terminal.stdout).toContain("DeepSeek accepted the key.");
  expect(terminal.stdout).not.toContain("sk-typed");
  expect(machine.read("dsh/.credentials.yaml")).toContain("sk-typed-0123456789");
});

test("a key that the provider refuses is not stored, and doctor says so of one that is", async () => {
  const provider = createServer(({ headers }, response) => {
    const error = { message: `Your api key: ${headers["x-api-key"]} is invalid` };
    response.writeHead(401, { "content-type": "application/json" }).end(JSON.stringify({ error }));
  });
  await once(provider.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void provider.close());
  const machine = await newMachine({
    DEEPSEEK_API_KEY: undefined,
    DEEPSEEK_BASE_URL: `http://127.0.0.1:${provider.address().port}`,
  });
  const stored = "version: 1\nrefs:\n  DEEPSEEK_API_KEY: sk-stored-0123456789\n";
  machine.write("dsh/.credentials.yaml", stored);

  const login = await machine.run(["login", "--try-key"], { input: "sk-mistyped-0123456789" });
  expect(login.code).toBe(1);
  expect(login.stderr).toMatch(
    /DeepSeek refused the key: .*\[the key\] is invalid.*Nothing was stored/,
  );
  expect(machine.read("dsh/.credentials.yaml")).toBe(stored);

  const doctor = machine.spawn(["doctor", "--try-key"]);
  await eventually(() =>
    expect(doctor.stdout).toMatch(/✗ Key +DeepSeek refused the key.*\n +→ Run `dsh-bridge login`/),
  );
  expect(doctor.stdout).not.toContain("sk-stored");
  doctor.child.kill("SIGINT");
  await doctor.exited;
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
