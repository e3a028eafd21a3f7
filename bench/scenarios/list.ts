import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { bridgePath } from "../../src/dsh/api/home.ts";
import type { ListSessionsResponse } from "../../src/generated/acp/types.gen.ts";
import { Editor } from "../harness/editor.ts";
import { scenario, timed } from "../harness/scenario.ts";
import type { Seat } from "../harness/seat.ts";

const SESSIONS = 500;
const WRITERS = 10;
const CACHE_SAVED_MS = 200;

async function storeSessions(seat: Seat): Promise<void> {
  const editor = await Editor.open(seat);
  const writers = Array.from({ length: WRITERS }, async () => {
    for (let i = 0; i < SESSIONS / WRITERS; i++) {
      const sessionId = await editor.newSession();
      await editor.turn(sessionId, { text: "Hello." });
      if (seat.contender !== "openma") await editor.agent.request("session/close", { sessionId });
    }
  });
  await Promise.all(writers);
  await seat.stop();
}

const listPage = ({ agent }: Editor, cursor?: string) =>
  agent.request<ListSessionsResponse>("session/list", { cursor });

async function listAll(editor: Editor, cursor?: string): Promise<ListSessionsResponse["sessions"]> {
  const { sessions, nextCursor } = await listPage(editor, cursor);
  return nextCursor ? sessions.concat(await listAll(editor, nextCursor)) : sessions;
}

export default scenario({
  metrics: {
    all: { title: "List 500 sessions, every page", unit: "ms", goal: { lead: 5 } },
    page: { title: "List 500 sessions, first page", unit: "ms", goal: { lead: 5 } },
    first: { title: "List 500 sessions, first page, dsh just started", unit: "ms" },
    unseen: { title: "List 500 sessions, first page, never listed before", unit: "ms" },
  },
  rounds: 3,
  async prepare(seat) {
    await storeSessions(seat);
    return async () => {
      for (const cache of ["titles.json", "headers.json"]) {
        rmSync(bridgePath(seat.dshHome, cache), { force: true });
      }
      const newcomer = await Editor.open(seat);
      const [unseen] = await timed(() => listPage(newcomer));
      await listAll(newcomer);
      await sleep(CACHE_SAVED_MS);
      await seat.stop();

      const editor = await Editor.open(seat);
      const [first] = await timed(() => listPage(editor));
      const [page] = await timed(() => listPage(editor));
      const [all, sessions] = await timed(() => listAll(editor));
      await seat.stop();
      if (seat.contender === "bridge") {
        assert.equal(sessions.filter(({ title }) => title).length, SESSIONS);
      }
      // openma stops at its first page.
      return { unseen, first, page, all: sessions.length === SESSIONS ? all : undefined };
    };
  },
});
