import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/package.ts";
import { scratchFolder } from "../support/rig.ts";

/** A copy of the project to change. */
function copyProject() {
  const root = scratchFolder();
  for (const name of [
    "codegen",
    "schemas",
    "src",
    "test",
    "docs/permissions.md",
    "package.json",
    "tsconfig.json",
  ]) {
    cpSync(join(PACKAGE_ROOT, name), join(root, name), { recursive: true });
  }
  symlinkSync(join(PACKAGE_ROOT, "node_modules"), join(root, "node_modules"));
  const run = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, args, {
      cwd: root,
      encoding: "utf8",
    });
    return { status, output: stdout + stderr };
  };
  return {
    root,
    run,
    generate: (...args) => run("codegen/main.ts", ...args),
    typeCheck: () => run("node_modules/typescript/bin/tsc"),
    append: (file, text) => appendFileSync(join(root, file), text),
    read: (file) => readFileSync(join(root, file), "utf8"),
  };
}

test("a new declarative mapping is one row and nothing else", () => {
  const project = copyProject();
  project.append(
    "schemas/mappings/updates.yaml",
    `
- event: hook/result
  summary: A hook has run.
  data: { type: object, required: [name], properties: { name: { type: string } } }
  emit: { sessionUpdate: notice, severity: info, title: "Ran \`{$.name}\`" }
  examples:
    - capabilities: [notices]
      data: { name: lint }
      updates: [{ sessionUpdate: notice, severity: info, title: "Ran \`lint\`" }]
`,
  );
  expect(project.generate().status).toBe(0);
  expect(project.typeCheck()).toEqual({ status: 0, output: "" });
  expect(project.read("test/generated/update-mappings.gen.test.ts")).toContain("A hook has run.");

  const probe = `
    import { feedEventOf } from "./src/dsh/api/events.ts";
    import { project } from "./src/generated/mappings/updates.gen.ts";
    const event = { type: "hook/result", data: { name: "tests" } };
    if (feedEventOf(event)) project(event, { send: (update) => console.log(update.title) });`;
  expect(project.run("--input-type=module", "--eval", probe).output).toBe("Ran `tests`\n");
});

test("a new method is one row and one handler, which the type check asks for by name", () => {
  const project = copyProject();
  project.append(
    "schemas/acp/methods.yaml",
    `
- method: session/status
  side: agent
  summary: Whether a session is open.
  params: { $ref: "sdk#/$defs/SessionStatusRequest" }
  result: { $ref: "sdk#/$defs/SessionStatusResponse" }
  examples: [{ params: { sessionId: $session }, result: { status: open } }]
`,
  );
  const handler = "src/handlers/acp/methods/session-status.ts";
  expect(project.generate().status).toBe(0);
  expect(project.typeCheck().output).toContain(handler.replace("src/", ""));
  expect(project.read("test/generated/acp-methods.gen.test.ts")).toContain(
    'checkProbe("session/status", "refuses a missing sessionId")',
  );

  project.generate("--stubs");
  expect(project.typeCheck()).toEqual({ status: 0, output: "" });
  writeFileSync(
    join(project.root, handler),
    project.read(handler).replace(/throw .*/, "return { status: 7 };"),
  );
  expect(project.typeCheck().output).toContain(handler);
});

test("--check names an edited file and a leftover one", () => {
  const project = copyProject();
  project.append("src/generated/errors.gen.ts", "// edited\n");
  project.append("src/generated/old.gen.ts", "");
  const { status, output } = project.generate("--check");
  expect(status).toBe(1);
  expect(output).toContain("src/generated/errors.gen.ts: out of date");
  expect(output).toContain("src/generated/old.gen.ts: left over");
});

test("a stable method that no row serves or declines fails generation", () => {
  const project = copyProject();
  const file = "schemas/acp/declined.yaml";
  writeFileSync(join(project.root, file), project.read(file).replace("terminal/kill, ", ""));
  const { status, output } = project.generate();
  expect(status).toBe(1);
  expect(output).toContain("no row serves or declines terminal/kill");
});

test.each([
  [
    "a dangling $ref",
    "schemas/acp/methods.yaml",
    "$defs/PromptRequest",
    "$defs/Promt",
    "dangling $ref",
  ],
  [
    "an invalid example",
    "schemas/acp/methods.yaml",
    "stopReason: end_turn",
    "stopReason: done",
    "stopReason",
  ],
  [
    "a union in a tool's input",
    "schemas/mcp/dsh_set_mode.yaml",
    "mode: { type: string,",
    "mode: { anyOf: [{ type: string }],",
    "anyOf is not portable",
  ],
  [
    "a tool's output that is not an object",
    "schemas/mcp/dsh_get_status.yaml",
    "output: { include: [SessionStatus] }",
    "output: { type: array }",
    "must be an object",
  ],
  [
    "a draft-07 marker in a tool",
    "schemas/mcp/dsh_get_status.yaml",
    "output: {",
    "output: { $schema: draft-07,",
    "$schema is not portable",
  ],
  [
    "a misspelt column",
    "schemas/mappings/endings.yaml",
    "outcome: success",
    "outcome: sucess",
    "allowed values",
  ],
  [
    "an unused event",
    "schemas/dsh/events.yaml",
    "  turn/start:\n",
    "  odd/one: { summary: S, origin: log, data: {} }\n  turn/start:\n",
    "unused row",
  ],
  [
    "an unused tool row",
    "schemas/mappings/tools.yaml",
    "names: [read_image]",
    "names: [read]",
    "unused row",
  ],
  [
    "an example that names no tool",
    "schemas/mappings/tools.yaml",
    "name: mcp__docs__find_page\n      args:",
    "args:",
    "needs a tool's `name`",
  ],
])("%s fails generation, naming the file and line", (_, file, right, wrong, message) => {
  const project = copyProject();
  const text = project.read(file);
  const line = text.slice(0, text.indexOf(right)).split("\n").length;
  writeFileSync(
    join(project.root, file),
    text.replace(right, () => wrong),
  );
  const { status, output } = project.generate();
  expect(status).toBe(1);
  expect(output).toContain(`${file}:${line}: `);
  expect(output).toContain(message);
});
