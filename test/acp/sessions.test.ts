import {
  existsSync,
  globSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { expect, test } from "vitest";
import { bash, sentIn, subagent, write } from "../support/calls.ts";
import { privateRig, scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const storedFiles = ({ id }, from = rig) =>
  globSync(`{sessions,storages}/**/*${id}*`, { cwd: from.dshHome });
const listed = async (client, cwd) => (await client.request("session/list", { cwd })).sessions;
const currentValues = ({ response }) =>
  response.configOptions.map(({ currentValue }) => currentValue);
/** Another variable makes another host, which is another dsh process on the same home. */
const ELSEWHERE = { env: { DEEPSEEK_API_KEY: "sk-of-another-host" } };

test("an unprompted session is neither stored nor listed, yet resumes with its choices", async () => {
  const session = await rig.session();
  await session.set("mode", "ask");
  await session.request("session/set_title", { title: " Early  name " });
  await session.client.close();
  const client = await rig.connect();
  expect(storedFiles(session)).toEqual([]);
  expect(await listed(client, session.cwd)).toEqual([]);

  const resumed = await client.open(session, "session/resume");
  expect(resumed.response.modes.currentModeId).toBe("ask");
  await resumed.prompt(rig.cue({ text: "Hi." }));
  expect(await listed(client, session.cwd)).toMatchObject([
    { sessionId: session.id, title: "Early name" },
  ]);
});

test("the list has titles and real update times, and no subagents or command-only sessions", async () => {
  const older = await rig.session();
  const { client, cwd } = older;
  const [newer, commandOnly] = [await client.newSession({ cwd }), await client.newSession({ cwd })];
  await older.prompt(rig.cue(subagent("Help", "Help out")));
  await newer.prompt("Second");
  await commandOnly.prompt("/permission");
  await expect
    .poll(() => listed(client, cwd))
    .toMatchObject([
      { sessionId: newer.id, cwd, title: "Scripted session" },
      { sessionId: older.id },
    ]);

  const before = Date.now();
  await older.prompt("Again");
  const [first] = await listed(client, cwd);
  expect(first.sessionId).toBe(older.id);
  // File times come from a coarser clock.
  expect(Date.parse(first.updatedAt)).toBeGreaterThan(before - 50);
  expect(await listed(client, scratchFolder())).toEqual([]);
});

test("the list comes in pages that miss and repeat nothing", async () => {
  const source = await rig.session();
  await source.prompt("Hello");
  const ids = [source.id];
  while (ids.length < 103) {
    const fork = await source.client.open(source, "session/fork");
    ids.push(fork.id);
    await fork.request("session/close");
  }
  const first = await source.client.request("session/list", { cwd: source.cwd });
  const second = await source.client.request("session/list", {
    cwd: source.cwd,
    cursor: first.nextCursor,
  });
  expect([first.sessions.length, second.nextCursor]).toEqual([100, undefined]);
  expect([...first.sessions, ...second.sessions].map(({ sessionId }) => sessionId).sort()).toEqual(
    ids.sort(),
  );
  await expect(source.client.request("session/list", { cursor: "nonsense" })).rejects.toMatchObject(
    { code: -32602 },
  );
});

test("after a restart a session loads with its cards, and goes on with its preset, model and mode", async () => {
  const own = await privateRig();
  const session = await own.session({
    capabilities: ["terminals"],
    env: { DSH_ACP_PRESET: "cordis" },
  });
  const prompt = own.cue({ think: "Hmm.", ...bash("echo out; echo err >&2") }, { text: "Ran it." });
  await session.prompt(prompt);
  await session.set("model", "deepseek-v4-pro");
  await session.set("mode", "ask");
  await own.run(["stop"]);

  const loaded = await (await own.connect({ capabilities: ["terminals"] })).open(session);
  expect(loaded.transcript).toEqual([{ role: "user", text: prompt }, ...session.transcript]);
  expect(currentValues(loaded)).toEqual(["ask", "deepseek-official/deepseek-v4-pro", "high"]);
  const next = own.model.script([{ text: "Next." }]);
  await loaded.prompt(next.cue);
  expect(next.requests[0].model).toBe("deepseek-v4-pro");
  expect(next.requests[0].tools.map(({ name }) => name)).toContain("cordis_inspect_list");
  expect(sentIn(next.requests[0])).toContain("Ran it.");
  expect(loaded.text).toBe("Ran it.Next.");
});

test("a session that dsh made by itself loads from its log alone", async () => {
  const own = await privateRig();
  const cwd = scratchFolder();
  const prompt = own.cue(bash("echo hi; exit 2"), { text: "It failed." });
  await own.runDsh(["--profile", "headless", prompt], { cwd });

  const client = await own.connect({ capabilities: ["terminals"] });
  const [{ sessionId }] = await listed(client, cwd);
  const loaded = await client.open({ id: sessionId, cwd });
  expect(loaded.transcript).toMatchObject([
    { text: prompt },
    { status: "failed", terminal: "hi", exit: { code: 2 } },
    { text: "It failed." },
  ]);
  expect(await loaded.prompt(own.cue(bash("true")))).toMatchObject({ stopReason: "end_turn" });
  expect(loaded.cards[1].status).toBe("completed");
});

test("a session that another process is writing can be read, and prompted once it is free", async () => {
  const writer = await rig.session();
  await writer.prompt(rig.cue({ text: "One." }));
  const reader = await (await rig.connect(ELSEWHERE)).open(writer);
  expect(reader.text).toBe("One.");
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const running = writer.prompt(rig.cue({ text: "Two.", until }));
  await expect.poll(() => writer.text).toBe("One.Two.");
  for (const attempt of [() => reader.prompt("Hi"), () => reader.request("session/delete")]) {
    await expect(attempt()).rejects.toMatchObject({
      data: { code: "session_locked" },
      message: expect.stringContaining("Another dsh process"),
    });
  }

  finish();
  await running;
  await writer.request("session/set_title", { title: "Renamed elsewhere" });
  await writer.request("session/close");
  expect(await listed(reader.client, writer.cwd)).toMatchObject([{ title: "Renamed elsewhere" }]);
  await reader.prompt(rig.cue({ text: "Three." }));
  expect(reader.text).toBe("One.Two.Three.");
});

test("a fork has the finished turns and the choices, and then goes its own way", async () => {
  const source = await rig.session();
  await source.set("mode", "read-only");
  await source.prompt(rig.cue({ text: "Shared." }));
  const running = source.prompt(rig.cue({ text: "Unfinished", ending: "hang" }));
  await expect.poll(() => source.text).toContain("Unfinished");

  const cwd = scratchFolder();
  const fork = await source.client.open({ id: source.id, cwd }, "session/fork");
  expect(fork.response.modes.currentModeId).toBe("read-only");
  const script = rig.model.script([bash("pwd")]);
  await fork.prompt(script.cue);
  expect(sentIn(script.requests[0])).toContain("Shared.");
  expect(sentIn(script.requests[0])).not.toContain("Unfinished");
  expect(fork.cards[0].rawOutput.output).toBe(`${cwd}\n`);
  source.cancel();
  await running;
  expect(source.cards).toEqual([]);
});

test("close cancels the turn, and the session is then unknown to the connection", async () => {
  const session = await rig.session();
  const response = session.prompt(rig.cue({ text: "Partial", ending: "hang" }));
  await expect.poll(() => session.text).toBe("Partial");
  await session.request("session/close");
  expect(await response).toMatchObject({ stopReason: "cancelled" });
  await expect(session.prompt("Hi")).rejects.toMatchObject({ code: -32002 });
});

test("delete removes a session with its subagents and notes, and spares its fork", async () => {
  const session = await rig.session({ capabilities: ["subagents"] });
  await session.prompt(
    rig.cue(bash("echo secret"), subagent("Help", rig.cue(bash("echo secret"))), { text: "Kept." }),
  );
  const childId = session.updatesOf("subagent_update")[0].sessionId;
  const fork = await session.client.open(session, "session/fork");
  await session.request("session/delete");

  expect(
    [session.id, childId].flatMap((id) => globSync(`**/*${id}*`, { cwd: rig.dshHome })),
  ).toEqual([]);
  await expect(session.client.open(session)).rejects.toMatchObject({ code: -32002 });
  const spared = await (await rig.connect({ capabilities: ["subagents"] })).open(fork);
  expect(spared.cards).toEqual(session.cards);
});

test("a session whose folder has gone can be read, and a prompt says why it cannot run", async () => {
  const session = await rig.session();
  await session.prompt(rig.cue({ text: "Kept." }));
  rmSync(session.cwd, { recursive: true });
  const loaded = await (await rig.connect()).open({ id: session.id, cwd: rig.home });
  await expect.poll(() => loaded.text).toMatch(/^Kept\.\n\n> This session works in another folder/);
  await expect(loaded.prompt("Hi")).rejects.toThrow(/is gone/);
  expect(existsSync(session.cwd)).toBe(false);
});

test("a session whose folder has moved goes on once the remedy in its error is followed", async () => {
  const first = await rig.session({ files: { "a.txt": "moved along" } });
  await first.prompt("Hi");
  await first.client.close();
  const moved = `${first.cwd}-moved`;
  renameSync(first.cwd, moved);
  const session = await (await rig.connect()).open({ id: first.id, cwd: moved });
  await expect(session.prompt("Hi")).rejects.toThrow(
    `${first.cwd}, is gone. If the project has moved, move it back or put a link`,
  );
  symlinkSync(moved, first.cwd);
  await session.prompt(rig.cue(bash("cp a.txt b.txt"), write("c.txt", "new")));
  expect([session.read("b.txt"), session.read("c.txt")]).toEqual(["moved along", "new"]);
});

test("a listing gives the extra folders that a session was last opened with", async () => {
  const additionalDirectories = [scratchFolder()];
  const session = await rig.session({ params: { additionalDirectories } });
  await session.prompt("Hi");
  const listed = async () =>
    (await session.client.request("session/list", { cwd: session.cwd })).sessions[0];
  expect(await listed()).toMatchObject({ additionalDirectories });
  await session.client.open(session, "session/resume");
  expect(await listed()).not.toHaveProperty("additionalDirectories");
});

test("a reader of another process's running turn keeps its picks, and gets that turn's end", async () => {
  const writer = await rig.session({ env: { DSH_PERMISSION_MODE: "danger-full-access" } });
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const script = rig.model.script([bash("true"), { text: "The end.", until }]);
  const response = writer.prompt(script.cue);
  await expect.poll(() => writer.text).toBe("The end.");
  const reader = await (await rig.connect(ELSEWHERE)).open(writer);
  await reader.set("mode", "read-only");
  await reader.set("model", "deepseek-v4-pro");
  finish();
  await response;
  await writer.request("session/close");

  const next = rig.model.script([bash("touch made")]);
  await reader.prompt(next.cue);
  expect(reader.text.match(/The end\./g)).toHaveLength(1);
  expect(next.requests[0].model).toBe("deepseek-v4-pro");
  expect(existsSync(reader.path("made"))).toBe(false);
});

test("a fork keeps a compaction", async () => {
  const source = await rig.session();
  await source.prompt(rig.cue({ text: "A long answer. ".repeat(200) }));
  await source.prompt(rig.cue({ text: "Short." }));
  await source.prompt("/compact");
  const script = rig.model.script([{ text: "Hi." }]);
  await (await source.client.open(source, "session/fork")).prompt(script.cue);
  expect(sentIn(script.requests[0])).toContain("Scripted summary.");
});

test("a damaged session can be deleted, and deleting it again is no error", async () => {
  const session = await rig.session();
  await session.prompt("Hello");
  await session.request("session/close");
  const [log] = globSync(`${rig.dshHome}/sessions/*/${session.id}/*.zstd`);
  const bytes = readFileSync(log);
  writeFileSync(log, bytes.fill(7, 3000, 3200));

  for (let i = 0; i < 2; i++) expect(await session.request("session/delete")).toEqual({});
  expect(storedFiles(session)).toEqual([]);
});
