import { globSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { OwnWorkspaces } from "../../src/core/store/workspaces.ts";
import { bash, write } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { reply } from "./editor.ts";

const rig = await sharedRig();

test("deleting a session leaves no copy, title or other entry of it", async () => {
  const session = await (await McpClient.connect(rig)).session();
  await session.send(rig.cue(write("a.txt", "a\n"), bash("touch b.txt")));
  const editor = await rig.connect();
  await editor.request("session/list", {});
  await expect
    .poll(() =>
      globSync(`${rig.dshHome}/bridge/titles.json`)
        .map((file) => readFileSync(file, "utf8"))
        .join(),
    )
    .toContain(session.id);
  await editor.request("session/delete", { sessionId: session.id });

  const left = globSync(`${rig.dshHome}/bridge/{*.json,{notes,checkpoints,sessions}/*}`).filter(
    (path) => {
      const text = path + (path.endsWith(".json") ? readFileSync(path, "utf8") : "");
      return text.includes(session.id);
    },
  );
  expect(left).toEqual([]);
});

test("zeroed notes are reported, and not taken for a session without changes", async () => {
  const first = await rig.session();
  await first.prompt(rig.cue(write("a.txt", "a\n")));
  await first.request("session/close");
  const notes = `${rig.dshHome}/bridge/notes/${first.id}.v1.jsonl`;
  writeFileSync(notes, Buffer.alloc(statSync(notes).size));

  const session = await (await rig.connect()).open(first);
  expect(
    (await (await McpClient.connect(rig)).on(first).call("get_changes")).changes_note,
  ).toContain("is damaged");
  for (const line of ["/diff", "/undo"]) expect(await reply(session, line)).toContain("is damaged");
});

test("the list of workspaces stops growing", async () => {
  const folder = scratchFolder();
  const ids = Array.from({ length: 1000 }, (_, i) => `session-${i}`);
  const workspaces = ids.map((id, i) => ({
    id,
    path: i === 999 ? folder : join(folder, id),
    title: id,
    sessionIds: i === 0 ? ids : [],
  }));
  writeFileSync(
    join(folder, "workspaces.json"),
    JSON.stringify({ version: 1, workspaces, hidden: [], archived: [] }),
  );
  const own = new OwnWorkspaces(folder, { read: () => ({ workspaces: [] }) });
  await own.attach(workspaces[0].path, "latest");
  const kept = await own.list();
  expect([kept.length, kept[0].sessionIds.length, kept[0].sessionIds[0], kept.at(-1).path]).toEqual(
    [101, 1000, "latest", folder],
  );
});
