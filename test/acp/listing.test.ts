import { existsSync, globSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { privateRig, sharedRig } from "../support/rig.ts";

const titles = async (client, cwd) =>
  (await client.request("session/list", { cwd })).sessions.map(({ title }) => title);

async function storedSession(client, cwd, title) {
  const session = await client.newSession({ cwd });
  await session.request("session/set_title", { title });
  await session.prompt("Hello");
  return session;
}

test("each listing shows what another process has created, prompted, renamed and deleted", async () => {
  const rig = await sharedRig();
  const { client: writer, cwd } = await rig.session();
  const reader = await rig.connect({ env: { DEEPSEEK_API_KEY: "sk-of-another-host" } });
  expect(await titles(reader, cwd)).toEqual([]);

  const first = await storedSession(writer, cwd, "First");
  expect(await titles(reader, cwd)).toEqual(["First"]);
  const second = await storedSession(writer, cwd, "Second");
  expect(await titles(reader, cwd)).toEqual(["Second", "First"]);
  await first.prompt("Again");
  expect(await titles(reader, cwd)).toEqual(["First", "Second"]);
  await first.request("session/set_title", { title: "Renamed" });
  await second.request("session/delete");
  expect(await titles(reader, cwd)).toEqual(["Renamed"]);
});

test("stray files, a log with no header and damaged caches hide no session", async () => {
  const rig = await privateRig();
  const { client, cwd } = await rig.session();
  const { id } = await storedSession(client, cwd, "Sound");
  await titles(client, cwd);
  await expect.poll(() => existsSync(join(rig.dshHome, "bridge/headers.json"))).toBe(true);
  await rig.run(["stop"]);

  const project = dirname(globSync(`${rig.dshHome}/sessions/*/${id}`)[0]);
  mkdirSync(join(project, "broken"));
  for (const file of ["broken/session.v4.jsonl.zstd", ".DS_Store", "../.DS_Store"]) {
    writeFileSync(join(project, file), "not a log");
  }
  rig.writeHomeFiles({
    "bridge/headers.json": '{"version": ',
    "bridge/titles.json": "[]",
    "bridge/workspaces.json": "{",
  });
  expect(await titles(await rig.connect(), cwd)).toEqual(["Sound"]);
});
