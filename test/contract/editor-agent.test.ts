import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CLI_FILE } from "../../src/package.ts";
import { AcpClient, pick } from "../support/acp-client.ts";
import { scratchFolder } from "../support/rig.ts";

test("`contract agent` plays cases as slash commands, and reports only what the wire showed", async () => {
  const env = { TMPDIR: scratchFolder() };
  const client = new AcpClient([process.execPath, CLI_FILE, "contract", "agent"], { env });
  await client.initialize();
  const session = await client.newSession({ cwd: scratchFolder() });
  await expect
    .poll(() => session.updatesOf("available_commands_update")[0]?.availableCommands)
    .toContainEqual(expect.objectContaining({ name: "permission-reject" }));

  session.answerWith("reject_once");
  await session.prompt("/permission-reject");
  expect(session.text).toContain('Pick the option `"reject_once"`');
  await session.prompt("/turn-streams");
  expect(session.text).toContain("answer: Hello.");
  await session.prompt("/form-declined");

  // This client goes on to allow what it should have answered with `cancelled`.
  client.handlers["session/request_permission"] = () => (session.cancel(), pick("allow_once"));
  expect(await session.prompt("/permission-cancelled")).toEqual({ stopReason: "cancelled" });

  await session.prompt("/report");
  expect(session.text).toContain(
    "- permission/reject: passed\n- turn/streams: not exercised\n- form/declined: not exercised\n- permission/cancelled: failed\n",
  );
  const [, file] = /The report is in `(.*)`/.exec(session.text);
  expect(readFileSync(file, "utf8")).toContain("<h1>test-client 1</h1>");
  expect(await client.close()).toBe(0);
});
