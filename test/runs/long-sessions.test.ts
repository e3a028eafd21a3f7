// A long log is read and forked without dsh's reader. What users see must be the same.
import { createHash } from "node:crypto";
import { appendFileSync, globSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { read, sentIn } from "../support/calls.ts";
import { rig } from "./setting.ts";

/** It packs badly, and has characters that straddle the pieces in which the log is unpacked. */
const LONG_TEXT = Array.from(
  { length: 4000 },
  (_, i) => `${createHash("sha256").update(String(i)).digest("base64")} 购物车🛒`,
).join("\n");

const logOf = ({ id }) => globSync(join(rig.dshHome, "sessions/*", id, "*.zstd"))[0];

test("a long session is listed, loaded and forked whole, and both go on", async () => {
  const live = await rig.session({ files: { "a.txt": "a" } });
  const reads = { calls: Array(50).fill(read("a.txt").calls[0]) };
  await live.prompt(rig.cue(reads, reads, reads, reads, { text: LONG_TEXT }));
  await live.request("session/set_title", { title: 'A "long" one' });
  await live.client.close();
  expect(statSync(logOf(live)).size).toBeGreaterThan(128 * 1024);

  const client = await rig.connect();
  expect((await client.request("session/list", { cwd: live.cwd })).sessions).toMatchObject([
    { title: 'A "long" one' },
  ]);
  const loaded = await client.open(live);
  expect(loaded.transcript.slice(1)).toEqual(live.transcript);
  expect(loaded.updatesOf("usage_update")).toMatchObject([{ used: 130, size: 1_000_000 }]);

  const fork = await client.open(live, "session/fork");
  expect((await (await rig.connect()).open(fork)).transcript).toEqual(loaded.transcript);
  for (const session of [fork, loaded]) {
    const script = rig.model.script([{ text: "Going on." }]);
    await session.prompt(script.cue);
    expect(sentIn(script.requests[0])).toContain(JSON.stringify(LONG_TEXT).slice(1, -1));
  }

  await client.close();
  appendFileSync(logOf(live), Buffer.alloc(4096));
  const repaired = await (await rig.connect()).open(live);
  expect(await repaired.prompt("Still there?")).toMatchObject({ stopReason: "end_turn" });
  expect(repaired.text).toContain(`${LONG_TEXT}Going on.`);
});
