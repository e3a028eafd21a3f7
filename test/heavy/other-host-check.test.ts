import { existsSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { McpClient } from "../support/mcp-client.ts";
import { privateRig } from "../support/rig.ts";

test("a reader on another host waits for a check that is still running", async () => {
  const rig = await privateRig();
  const session = await (await McpClient.connect(rig)).session();
  const reader = (await McpClient.connect(rig, { args: ["--no-share"] })).on(session);
  const verify = "touch began; until [ -e go ]; do sleep 0.05; done";
  const { request_id } = await session.send("Go", { verify, wait: false });
  await expect.poll(() => existsSync(session.path("began"))).toBe(true);
  await expect.poll(async () => (await reader.call("get_status")).last_turn?.turn).toBe(1);
  expect((await reader.call("wait", { request_id, timeout_seconds: 1 })).pending).toBe(true);
  writeFileSync(session.path("go"), "");
  expect(await reader.call("wait", { request_id })).toMatchObject({
    ok: true,
    verified: { ok: true },
  });
});
