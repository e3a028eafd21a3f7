import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, call } from "../support/calls.ts";
import { privateRig, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const join = async (session, options) => (await rig.connect(options)).open(session);
const never = () => new Promise(() => {});

test("a client that joins at any moment of a turn sees all of it, once", async () => {
  const capabilities = ["terminals"];
  const session = await rig.session({ capabilities });
  const joiners = await Promise.all([0, 1, 2, 3, 4, 5].map(() => rig.connect({ capabilities })));
  const words = Array.from({ length: 40 }, (_, i) => `w${i} `);
  const prompt = rig.cue(
    {
      think: words,
      text: words,
      paceMs: 5,
      ...bash("for i in $(seq 12); do echo $i; sleep 0.05; done"),
    },
    { text: words, paceMs: 5 },
  );
  const response = session.prompt(prompt);
  const joined = joiners.map(async (client, i) => {
    await new Promise((resolve) => setTimeout(resolve, i * 230));
    return client.open(session);
  });
  await response;
  for (const view of await Promise.all(joined)) {
    await expect
      .poll(() => view.transcript)
      .toEqual([{ role: "user", text: prompt }, ...session.transcript]);
  }
});

test("each client sees the others' prompts and picker changes", async () => {
  const first = await rig.session();
  const second = await join(first);
  await second.set("mode", "read-only");
  const prompt = rig.cue({ status: 400 });
  await expect(second.prompt(prompt)).rejects.toThrow("400");
  await expect
    .poll(() => first.transcript)
    .toEqual([
      { role: "user", text: prompt },
      { role: "agent", text: expect.stringContaining("The turn failed") },
    ]);
  expect(first.updatesOf("current_mode_update").at(-1).currentModeId).toBe("read-only");
  expect(second.transcript).toEqual([]);
});

test.each([
  ["an approval", bash("true"), "allow_once"],
  [
    "a question",
    call("ask_user_question", {
      questions: [{ id: "q", question: "Go?", options: [{ label: "Yes" }] }],
    }),
    "option_1",
  ],
])(
  "%s goes to the client that began the turn, and to another once that one is killed",
  async (_, reply, optionId) => {
    const watcher = await rig.session({ env: { DSH_PERMISSION_MODE: "ask" } });
    const author = await join(watcher);
    author.client.handlers["session/request_permission"] = never;
    watcher.answerWith(optionId);
    author.prompt(rig.cue(reply, { text: "Went on." })).catch(() => {});
    await expect.poll(() => author.permissionRequests).toHaveLength(1);
    expect(watcher.permissionRequests).toEqual([]);

    author.client.process.kill("SIGKILL");
    await expect.poll(() => watcher.text).toBe("Went on.");
    expect(watcher.cards).toMatchObject([{ status: "completed" }]);
  },
);

test("a client that resumes in mid-call is shown the card before it is asked", async () => {
  const author = await rig.session({ env: { DSH_PERMISSION_MODE: "ask" } });
  author.client.handlers["session/request_permission"] = never;
  author.prompt(rig.cue(bash("touch made"))).catch(() => {});
  await expect.poll(() => author.permissionRequests).toHaveLength(1);
  const heir = await (await rig.connect()).open(author, "session/resume");
  heir.answerWith("allow_once");
  author.client.process.kill("SIGKILL");
  await expect.poll(() => heir.cards).toMatchObject([{ title: "touch made", status: "completed" }]);
  expect(existsSync(author.path("made"))).toBe(true);
});

test("a client that stops reading slows nobody, and misses nothing if it comes back", async () => {
  const session = await rig.session();
  const stalled = await join(session);
  stalled.client.process.stdout.pause();
  const text = Array(300).fill("x".repeat(10_000));
  expect(await session.prompt(rig.cue({ text }))).toMatchObject({ stopReason: "end_turn" });
  expect(stalled.text.length).toBeLessThan(session.text.length);
  stalled.client.process.stdout.resume();
  await expect.poll(() => stalled.text.length).toBe(3_000_000);
});

test("when the last client is killed, its turn is cancelled and saved", async () => {
  const session = await rig.session();
  session.prompt(rig.cue({ text: "Partial", ending: "hang" })).catch(() => {});
  await expect.poll(() => session.text).toBe("Partial");
  session.client.process.kill("SIGKILL");

  // Another host can write the session only once this one has let go.
  const heir = await join(session, { env: { DEEPSEEK_API_KEY: "another-key" } });
  await expect
    .poll(() => heir.request("session/set_title", { title: "Mine" }))
    .toEqual({ title: "Mine" });
  expect((await join(session)).text).toBe(
    "Partial\n\n> The session was closed. That stopped the turn.",
  );
});

test("an idle session gives up its lock, but not while a background job runs, and goes on afterwards", async () => {
  const own = await privateRig({ env: { DSH_BRIDGE_RELEASE_SECONDS: "1" } });
  const session = await own.session();
  await session.prompt(
    own.cue(bash("until [ -e go ]; do sleep 0.05; done", { run_in_background: true })),
  );
  const other = await (
    await own.connect({ env: { DEEPSEEK_API_KEY: "another-key" } })
  ).open(session);
  const takeLock = () => other.request("session/set_title", { title: "Mine" });
  await new Promise((resolve) => setTimeout(resolve, 1500));
  await expect(takeLock()).rejects.toMatchObject({ data: { code: "session_locked" } });

  session.write("go");
  await expect.poll(takeLock).toEqual({ title: "Mine" });
  await other.request("session/close");
  await session.prompt(own.cue({ text: "Back." }));
  expect(session.text).toMatch(/Back\.$/);
  expect(session.cards).toMatchObject([{ status: "completed" }]);
});

test("a client that resumes in mid-answer gets the rest of it once, and fresh card ids", async () => {
  const session = await rig.session();
  const { promise: until, resolve: goOn } = Promise.withResolvers();
  const listJobs = call("job_list", {}, "call_0");
  const response = session.prompt(
    rig.cue(listJobs, { text: "Before.", until, ...listJobs }, { text: "After." }),
  );
  await expect.poll(() => session.text).toBe("Before.");
  const resumed = await (await rig.connect()).open(session, "session/resume");
  goOn();
  await response;
  await expect.poll(() => resumed.transcript).toEqual(session.transcript.slice(-2));
});

test("a load and a close sent together take effect in order", async () => {
  const session = await rig.session();
  await Promise.all([session.client.open(session), session.request("session/close")]);
  await expect(session.prompt("Hi")).rejects.toMatchObject({ code: -32002 });
});

test("a resume that fails leaves the open session and its turn alone", async () => {
  const session = await rig.session();
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const response = session.prompt(rig.cue({ text: "Working.", until }));
  await expect.poll(() => session.text).toBe("Working.");
  const configOptions = [{ configId: "model", value: "gone" }];
  await expect(session.client.open(session, "session/resume", { configOptions })).rejects.toThrow(
    "gone",
  );
  finish();
  expect(await response).toMatchObject({ stopReason: "end_turn" });
});

test("steering reaches a turn that dsh began, even with a prompt waiting behind it", async () => {
  const session = await rig.session();
  await session.prompt(
    rig.cue(
      bash("until [ -e go ]; do sleep 0.02; done", { run_in_background: true }),
      { text: "Started." },
      { text: "Woken.", ending: "hang" },
    ),
  );
  session.write("go");
  await expect.poll(() => session.text).toContain("Woken.");
  const waiting = session.prompt("Next");
  expect(
    await session.request("_session/steering", { prompt: [{ type: "text", text: "Also" }] }),
  ).toEqual({ outcome: "injected" });
  session.cancel();
  expect(await waiting).toMatchObject({ stopReason: "cancelled" });
});
