import assert from "node:assert/strict";
import type { ListSessionsResponse } from "../../../src/generated/acp/types.gen.ts";
import { Caller } from "../../harness/caller.ts";
import { textOf, type Editor } from "../../harness/editor.ts";
import { spawnToFirstToken } from "../../scenarios/start.ts";
import { timeCommands } from "../interfaces/commands.ts";
import { timeMethods } from "../interfaces/methods.ts";
import { timeTools } from "../interfaces/tools.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const SESSIONS = 500;
const TURNS = 200;

async function countSessions(editor: Editor, cursor?: string): Promise<number> {
  const page = await editor.agent.request<ListSessionsResponse>("session/list", { cursor });
  return (
    page.sessions.length + (page.nextCursor ? await countSessions(editor, page.nextCursor) : 0)
  );
}

async function countMessages(caller: Caller, input: object): Promise<number> {
  const page = await caller.call<{ messages: unknown[]; next_before_seq: number | null }>(
    "dsh_get_messages",
    input,
  );
  const { messages, next_before_seq: before_seq } = page;
  return messages.length + (before_seq ? await countMessages(caller, { ...input, before_seq }) : 0);
}

/** Every method, tool and command, on a home with many sessions, of which one is long. */
export default async function store(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  const { editor, seat } = host;
  const [sessions, turns] = [SESSIONS * sheet.scale, TURNS * sheet.scale];
  await host.seed(sessions - 1, 1);
  const list = () => countSessions(editor);
  await host.measure("List 500 → 5,000 sessions that were never listed, every page", list);
  const sessionId = await host.seed(1, turns);
  const replay = await host.measure("Load 200 → 2,000 turns", () => editor.load(sessionId));
  assert.equal(textOf(replay).match(/Answer \d\./g)?.length, turns);
  await list();
  assert.equal(await host.measure("List the sessions again, every page", list), sessions);

  const caller = await Caller.open(seat);
  const messages = await host.measure("Page through the messages of those turns", () =>
    countMessages(caller, { session_id: sessionId, limit: 50 }),
  );
  assert.equal(messages, 2 * turns);
  await host.measure("The first prompt after those turns", () =>
    editor.turn(sessionId, { text: "Hello." }),
  );
  await host.measure("The next prompt", () => editor.turn(sessionId, { text: "Hello." }));

  const fork = await host.measure("Fork the session", () =>
    editor.agent.request<object>("session/fork", { sessionId, cwd: seat.project }),
  );
  await editor.agent.request("session/delete", fork);

  await timeMethods(sheet, host, sessionId);
  await timeTools(sheet, seat, caller, sessionId);
  await timeCommands(sheet, seat);

  await seat.stop();
  sheet.add("limits", "500 → 5,000 sessions: spawn to first token, no host running (ms)", {
    value: await spawnToFirstToken(seat),
  });
}
