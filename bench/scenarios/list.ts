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
const POLL_MS = 50;
const TITLES_LIMIT_MS = 60_000;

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

/** Titles may follow a first listing, so this asks again until none is missing. */
async function allTitles(editor: Editor): Promise<void> {
  const deadline = performance.now() + TITLES_LIMIT_MS;
  while ((await listAll(editor)).filter(({ title }) => title).length < SESSIONS) {
    assert.ok(performance.now() < deadline, "Some sessions never got a title");
    await sleep(POLL_MS);
  }
}

export default scenario({
  metrics: {
    all: { title: "List 500 sessions, every page", unit: "ms", goal: { lead: 5 } },
    page: { title: "List 500 sessions, first page", unit: "ms", goal: { lead: 5 } },
    first: { title: "List 500 sessions, first page, dsh just started", unit: "ms" },
    unseen: {
      title: "List 500 sessions, first page, never seen before",
      unit: "ms",
      goal: { lead: 2 },
    },
    titles: { title: "The same, until every page has its titles", unit: "ms" },
  },
  rounds: 3,
  async prepare(seat) {
    await storeSessions(seat);
    return async () => {
      // Without the bridge's own files, the sessions are as another dsh would have left them.
      rmSync(bridgePath(seat.dshHome), { recursive: true, force: true });
      const newcomer = await Editor.open(seat);
      const [unseen] = await timed(() => listPage(newcomer));
      const [titles] = seat.contender === "bridge" ? await timed(() => allTitles(newcomer)) : [];
      await sleep(CACHE_SAVED_MS);
      await seat.stop();

      const editor = await Editor.open(seat);
      const [first] = await timed(() => listPage(editor));
      const [page] = await timed(() => listPage(editor));
      const [all, sessions] = await timed(() => listAll(editor));
      await seat.stop();
      // openma stops at its first page.
      return {
        unseen,
        titles: titles && unseen + titles,
        first,
        page,
        all: sessions.length === SESSIONS ? all : undefined,
      };
    };
  },
});
