// What a person reads on a card, in a client with no terminals.
import { basename } from "node:path";
import { expect, test } from "vitest";
import { bash, call, edit, ESCALATION, write } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();
const showing = (session, matches) =>
  session.client.next(({ params }) => params?.update && matches(params.update));

test("a write has a pending card with its file's name while the model is still writing it", async () => {
  const session = await rig.session();
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const input = { file_path: "long.txt", content: "line\n".repeat(1000) };
  const turn = session.prompt(rig.cue({ calls: [{ name: "write", input, until }] }));
  await showing(session, ({ title }) => title === "Write long.txt");
  expect(session.cards).toMatchObject([{ status: "pending", kind: "edit" }]);
  finish();
  await turn;
  expect(session.cards).toMatchObject([{ status: "completed", content: [{ type: "diff" }] }]);
});

test("a call that the model never finished does not stay pending", async () => {
  const session = await rig.session();
  const until = new Promise(() => {});
  const turn = session.prompt(
    rig.cue({ calls: [{ ...write("a.txt", "A".repeat(100)).calls[0], until }] }),
  );
  await showing(session, ({ status }) => status === "pending");
  session.cancel();
  await turn;
  expect(session.cards).toMatchObject([{ status: "failed" }]);
  expect(textIn(session.cards[0])).toMatch(/^Not run/);
});

test("a silent model is reported, and a slow command is not", async () => {
  const session = await rig.session({
    capabilities: ["notices"],
    env: { DSH_BRIDGE_SILENCE_SECONDS: "0.2" },
  });
  const isNotice = ({ title }) => title === "Still waiting for the model";
  const turn = session.prompt(rig.cue(bash("sleep 0.6"), { text: "Thinking", ending: "hang" }));
  await showing(session, ({ content }) => content?.text === "Thinking");
  await showing(session, isNotice);
  session.cancel();
  await turn;
  const { updates } = session;
  const [from, to] = ["in_progress", "completed"].map((state) =>
    updates.findIndex(({ status }) => status === state),
  );
  expect(updates.slice(from, to).filter(isNotice)).toEqual([]);
});

test("cards name a read's lines, a search's folder and a command's purpose", async () => {
  const session = await rig.session({ files: { "src/a.txt": "one\ntwo\nthree\nfour\n" } });
  await session.prompt(
    rig.cue(
      call("read", { file_path: "src/a.txt", offset: 2, limit: 2 }),
      call("grep", { pattern: "two", path: "src" }),
      bash("ls", { description: "List the sources", workdir: "src" }),
    ),
  );
  const [reading, search, command] = session.cards;
  expect(reading.title).toBe("Read src/a.txt (lines 2 to 3)");
  expect(textIn(reading)).toBe("```\n2: two\n3: three\n\n(Showing lines 2-3 of 4.)\n```");
  expect(search.title).toBe("Search for two in src");
  expect(textIn(command)).toBe("List the sources (in src)\n```\na.txt\n```");
});

test("a card never shows what dsh tells the model to do next", async () => {
  const session = await rig.session({ files: { "a.txt": "one\n" } });
  await session.prompt(rig.cue(bash("true", ESCALATION), edit("a.txt", "one", "two")));
  expect(session.cards.map(textIn)).toEqual([
    "Run it\nYou rejected this, so it did not run.",
    "Not changed: the model has to read the file first.",
  ]);
});

test("the user's own Escape is not worded as an error", async () => {
  const session = await rig.session();
  const turn = session.prompt(rig.cue(bash("sleep 60")));
  await showing(session, ({ status }) => status === "in_progress");
  session.cancel();
  await turn;
  expect(textIn(session.cards[0])).toMatch(/^Run it\nCancelled( before it ran)?\.$/);
});

test("answers keep their message ids in a replay, and a plan for review is a plan of its own", async () => {
  const session = await rig.session({ capabilities: ["plans"] });
  await session.set("mode", "plan");
  await session.prompt(rig.cue({ text: "First.", ...call("exit_plan_mode", { plan: "# Do it" }) }));
  await session.prompt(rig.cue({ think: "Hmm.", text: "Second." }));
  expect(session.updatesOf("plan_update")).toMatchObject([{ plan: { content: "# Do it" } }]);
  expect(session.updatesOf("plan_removed")).toHaveLength(1);

  const idsIn = (seen) => seen.updatesOf("agent_message_chunk").map(({ messageId }) => messageId);
  expect(idsIn(session)).toEqual(["answer-1", "answer-3"]);
  expect(idsIn(await (await rig.connect()).open(session))).toEqual(idsIn(session));
});

test("a list of all projects labels the sessions of the other ones", async () => {
  const [here, there] = await Promise.all([rig.session(), rig.session()]);
  for (const session of [here, there]) {
    await session.prompt("Hi");
    await session.request("session/set_title", { title: "Fix it" });
  }
  const titlesFor = async (params) => {
    const { sessions } = await here.client.request("session/list", params);
    return [here, there].map(({ id }) => sessions.find((row) => row.sessionId === id)?.title);
  };
  expect(await titlesFor({})).toEqual(["Fix it", `[${basename(there.cwd)}] Fix it`]);
  expect(await titlesFor({ cwd: there.cwd })).toEqual([undefined, "Fix it"]);
});
