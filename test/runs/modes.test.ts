// Every row of schemas/modes.yaml against every kind of tool, on the real dsh.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { MODES } from "../../src/generated/modes.gen.ts";
import { bash, call, ESCALATION, read, write } from "../support/calls.ts";
import { scratchFolder } from "../support/rig.ts";
import { rig } from "./setting.ts";

const SERVER = {
  name: "other",
  command: process.execPath,
  args: [join(import.meta.dirname, "../support/tool-server.js")],
  env: [{ name: "LABEL", value: "ran" }],
};

test.each(Object.entries(MODES))("%s does what its row says", async (mode, row) => {
  const session = await rig.session({ files: { "a.txt": "a" }, params: { mcpServers: [SERVER] } });
  await session.set("mode", mode);
  session.answerWith("allow_once");
  const outside = join(scratchFolder(), "outside");
  const wider = `${outside}-approved`;
  const isFull = row.sandbox === "danger-full-access";
  const calls = {
    none: read("a.txt"),
    edit: write("edited", ""),
    command: bash(`touch commanded ${outside}; true`),
    unknown: call("mcp__other__label", {}),
    wider: bash(`touch ${wider}`, isFull ? {} : ESCALATION),
  };
  await session.prompt(rig.cue(...Object.values(calls)));

  const rules = { none: "allow", ...row.calls, wider: isFull ? "allow" : row.widerAccess };
  const kinds = Object.keys(calls);
  const asked = session.permissionRequests.map(({ toolCall }) => toolCall.toolCallId);
  const canWrite = (kind) => rules[kind] !== "refuse" && row.sandbox !== "read-only";
  expect(kinds.filter((_, i) => asked.includes(session.cards[i].toolCallId))).toEqual(
    kinds.filter((kind) => rules[kind] === "ask"),
  );
  expect(new Set(asked).size).toBe(asked.length);
  expect({
    read: session.cards[0].status,
    edited: existsSync(session.path("edited")),
    commanded: existsSync(session.path("commanded")),
    outside: existsSync(outside),
    unknown: session.cards[3].status,
    wider: existsSync(wider),
  }).toEqual({
    read: "completed",
    edited: canWrite("edit"),
    commanded: canWrite("command"),
    outside: isFull,
    unknown: rules.unknown === "refuse" ? "failed" : "completed",
    wider: rules.wider !== "refuse",
  });
});
