import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { feedEventsOf } from "../../src/dsh/api/events.ts";
import { McpClient } from "../support/mcp-client.ts";
import { privateRig, scratchFolder } from "../support/rig.ts";

test("the bridge uses the interfaces of later versions where dsh has them", async () => {
  const file = join(scratchFolder(), "calls.jsonl");
  const row = { name: join(import.meta.dirname, "later-dsh.js"), config: { file } };
  const rig = await privateRig({ patches: [{ insert: [row] }] });
  const calls = (name) =>
    readFileSync(file, "utf8")
      .trim()
      .split("\n")
      .flatMap((line) => JSON.parse(line)[name] ?? []);

  const agent = await McpClient.connect(rig);
  const session = await agent.session({ reasoning_effort: "max" });
  await session.send("Quickly.", { reasoning_effort: "low" });
  await session.call("set_model", { model: "deepseek-v4-pro", reasoning_effort: "high" });
  expect(calls("select").map(({ model, reasoningEffort }) => [model, reasoningEffort])).toEqual([
    ["deepseek-flash", "low"],
    ["deepseek-flash", "max"],
    ["deepseek-v4-pro", "high"],
  ]);
  await agent.close();

  const watcher = (await McpClient.connect(rig)).on(session);
  expect(await watcher.call("get_turn_result")).toMatchObject({ turn: 1 });
  const editor = await rig.connect({ args: ["acp", "--no-share"] });
  await expect.poll(() => watcher.status()).toBe("cold");
  await (await editor.open(session)).prompt("From another process.");
  expect(await watcher.call("get_turn_result")).toMatchObject({ turn: 2 });

  const fork = await editor.open(session, "session/fork");
  expect(calls("parentSource")).toEqual([{ sessionId: session.id, endSeq: expect.any(Number) }]);
  await fork.request("session/delete");
  const { sessions } = await editor.request("session/list", {});
  expect(sessions.map(({ sessionId }) => sessionId)).toEqual([session.id]);
});

test("a renamed event keeps its meaning, and an unknown one is passed over", () => {
  const moved = { seq: 1, time: 0, data: { cwd: "/there" } };
  const logged = [
    { ...moved, type: "workspace-root/change" },
    { seq: 2, time: 0, type: "from/the-future", data: {} },
  ];
  expect(feedEventsOf(logged)).toEqual([{ ...moved, type: "working-directory/change" }]);
});
