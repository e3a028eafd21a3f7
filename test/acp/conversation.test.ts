import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, ESCALATION, sentIn, subagent, write } from "../support/calls.ts";
import { privateRig, scratchFolder, sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();

test("text and thoughts arrive while the model is still writing", async () => {
  const session = await rig.session();
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const response = session.prompt(rig.cue({ think: "Hmm.", text: ["Hello, ", "世界"], until }));
  await expect
    .poll(() => session.transcript)
    .toEqual([
      { role: "thought", text: "Hmm." },
      { role: "agent", text: "Hello, 世界" },
    ]);
  finish();
  expect(await response).toEqual({
    stopReason: "end_turn",
    usage: {
      totalTokens: 130,
      inputTokens: 100,
      outputTokens: 10,
      cachedReadTokens: 20,
      cachedWriteTokens: 0,
    },
  });
  expect(session.text).toBe("Hello, 世界");
});

test("the end of a long burst arrives before the response", async () => {
  const session = await rig.session();
  const text = Array.from({ length: 5000 }, (_, i) => `${i} `);
  await session.prompt(rig.cue({ text }));
  const response = session.client.frames.findIndex(({ result }) => result?.stopReason);
  const chunks = session.client.frames
    .slice(0, response)
    .map(({ params }) => params?.update?.content?.text ?? "");
  expect(chunks.join("")).toBe(text.join(""));
});

test("sessions on one connection run side by side and keep their own text", async () => {
  const client = await rig.connect();
  const sessions = await Promise.all(
    [0, 1, 2].map(() => client.newSession({ cwd: scratchFolder() })),
  );
  const words = (i) => Array(20).fill(`s${i} `);
  await Promise.all(
    sessions.map((session, i) => session.prompt(rig.cue({ text: words(i), paceMs: 5 }))),
  );
  expect(sessions.map(({ text }) => text)).toEqual([0, 1, 2].map((i) => words(i).join("")));
});

test("a retried request says that the answer starts again", async () => {
  const session = await rig.session({ capabilities: ["notices"] });
  await session.prompt(
    rig.cue({ text: "The ans", ending: "cut", paceMs: 20 }, { text: "The answer." }),
  );
  expect(session.text).toMatch(
    /^The ans\n\n> Retrying \(1 of 5\), so the answer starts again: .+\n\nThe answer\.$/,
  );
});

test("reaching the output limit is max_tokens", async () => {
  const session = await rig.session();
  expect(await session.prompt(rig.cue({ text: "So", ending: "max_tokens" }))).toMatchObject({
    stopReason: "max_tokens",
  });
});

test.each([
  [401, -32000, /Scripted failure 401.*dsh-bridge login/],
  [402, -32603, /Scripted failure 402.*balance/],
  [400, -32603, /Scripted failure 400/],
])("HTTP %i is the error %i, and the session stays usable", async (status, code, message) => {
  const session = await rig.session();
  await expect(session.prompt(rig.cue({ status }))).rejects.toMatchObject({
    code,
    message: expect.stringMatching(message),
  });
  expect(await session.prompt(rig.cue({ text: "Back." }))).toMatchObject({
    stopReason: "end_turn",
  });
  expect(session.text).toBe("Back.");
});

test("a provider that keeps failing shows its retries and ends in an error", async () => {
  const config = { retryPolicy: { mode: "normal", maxRetries: 1 } };
  const failing = await privateRig({ patches: [{ id: "llm-deepseek", config }] });
  const session = await failing.session({ capabilities: ["notices"] });
  await expect(session.prompt(failing.cue({ status: 500 }, { status: 500 }))).rejects.toMatchObject(
    {
      code: -32603,
      data: {
        code: "model_failed",
        cause: "SERVER",
        status: 500,
        details: expect.stringContaining("Scripted failure 500"),
      },
    },
  );
  expect(session.updatesOf("notice")).toMatchObject([{ title: "Retrying (1 of 1)" }]);
});

test("a cancelled turn is `cancelled`, keeps its text, and frees the session", async () => {
  const session = await rig.session();
  const response = session.prompt(rig.cue({ text: "Partial", ending: "hang" }));
  await expect.poll(() => session.text).toBe("Partial");
  session.cancel();
  expect(await response).toMatchObject({ stopReason: "cancelled" });

  const next = rig.model.script([{ text: "Next." }]);
  expect(await session.prompt(next.cue)).toMatchObject({ stopReason: "end_turn" });
  expect(sentIn(next.requests[0])).toContain("Partial");
});

test("a cancel right behind its prompt wins, however often", async () => {
  const session = await rig.session();
  for (let i = 0; i < 5; i++) {
    const response = session.prompt(rig.cue({ text: "Never ends", ending: "hang" }));
    session.cancel();
    expect(await response).toMatchObject({ stopReason: "cancelled" });
  }
  expect(await session.prompt(rig.cue({ text: "Fine." }))).toMatchObject({
    stopReason: "end_turn",
  });
});

test("$/cancel_request cancels a prompt", async () => {
  const session = await rig.session();
  const prompt = [{ type: "text", text: rig.cue({ text: "Partial", ending: "hang" }) }];
  const response = session.client.call("session/prompt", { sessionId: session.id, prompt }, "mine");
  await expect.poll(() => session.text).toBe("Partial");
  session.client.notify("$/cancel_request", { requestId: "mine" });
  expect((await response).result).toMatchObject({ stopReason: "cancelled" });
});

/** A command that counts in a file until it is killed. */
const TICKING = "while :; do echo tick >> ticks; sleep 0.02; done";

async function expectTickingStopped(session) {
  const before = session.read("ticks");
  await new Promise((resolve) => setTimeout(resolve, 300));
  expect(session.read("ticks")).toBe(before);
}

test.each([
  ["cancel", (session) => session.cancel()],
  ["disconnect", (session) => session.client.close()],
])("on %s the running command is killed, marked failed and kept in the log", async (_, stop) => {
  const session = await rig.session();
  const response = session.prompt(rig.cue({ text: "Counting.", ...bash(TICKING) }));
  await expect.poll(() => existsSync(session.path("ticks"))).toBe(true);
  await stop(session);
  expect(await response).toMatchObject({ stopReason: "cancelled" });
  expect(session.cards[0]).toMatchObject({ status: "failed" });
  await expectTickingStopped(session);

  const loaded = await (await rig.connect()).open(session);
  expect(loaded.transcript.slice(1, 3)).toMatchObject([
    { text: "Counting." },
    { status: "failed" },
  ]);
});

test("cancel stops a subagent, whose report does not wake the parent", async () => {
  const session = await rig.session();
  const parent = rig.model.script([
    subagent("Count", rig.cue(bash(TICKING))),
    { text: "Waiting." },
  ]);
  const response = session.prompt(parent.cue);
  await expect.poll(() => existsSync(session.path("ticks")) && session.text).toBe("Waiting.");
  session.cancel();
  expect(await response).toMatchObject({ stopReason: "cancelled" });
  await expectTickingStopped(session);
  expect(session.cards).toMatchObject([{ status: "failed" }]);
  expect(parent.requests).toHaveLength(2);
});

test("an approval names a card that the client has, and a refusal holds", async () => {
  const session = await rig.session();
  const outside = `${scratchFolder()}/outside.txt`;
  await session.prompt(rig.cue(write(outside, "no", ESCALATION)));

  const [{ toolCall }] = session.permissionRequests;
  const { frames } = session.client;
  const announced = frames.findIndex(
    ({ params }) => params?.update?.toolCallId === toolCall.toolCallId,
  );
  expect(announced).toBeGreaterThan(-1);
  expect(announced).toBeLessThan(
    frames.findIndex(({ method }) => method === "session/request_permission"),
  );
  expect(session.cards).toMatchObject([{ status: "failed" }]);
  expect(textIn(session.cards[0])).toContain("rejected");
  expect(existsSync(outside)).toBe(false);
});

test("a prompt sent during a turn waits, and gets its own response", async () => {
  const session = await rig.session();
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const first = session.prompt(rig.cue({ text: "One.", until }));
  const second = session.prompt(rig.cue({ text: "Two.", ending: "max_tokens" }));
  await expect.poll(() => session.text).toBe("One.");
  finish();
  expect(await Promise.all([first, second])).toMatchObject([
    { stopReason: "end_turn" },
    { stopReason: "max_tokens" },
  ]);
  const order = session.client.frames.flatMap(
    ({ params, result }) => params?.update?.content?.text ?? result?.stopReason ?? [],
  );
  expect(order).toEqual(["One.", "end_turn", "Two.", "max_tokens"]);
});

test("cancel also answers the prompts that were waiting", async () => {
  const session = await rig.session();
  const waiting = rig.model.script([{ text: "Never." }]);
  const responses = [
    session.prompt(rig.cue({ text: "One.", ending: "hang" })),
    session.prompt(waiting.cue),
  ];
  await expect.poll(() => session.text).toBe("One.");
  session.cancel();
  expect(await Promise.all(responses)).toMatchObject([
    { stopReason: "cancelled" },
    { stopReason: "cancelled" },
  ]);
  expect(waiting.requests).toEqual([]);
});

test("steering joins the running turn, or starts one", async () => {
  const session = await rig.session();
  const steer = (text) =>
    session.request("_session/steering", { prompt: [{ type: "text", text }] });
  const { promise: until, resolve: finish } = Promise.withResolvers();
  const script = rig.model.script([{ text: "Working.", until }, { text: "With tabs." }]);
  const response = session.prompt(script.cue);
  await expect.poll(() => session.text).toBe("Working.");
  expect(await steer("Use tabs.")).toEqual({ outcome: "injected" });
  finish();
  await response;
  expect(sentIn(script.requests[1])).toContain("Use tabs.");

  expect(await steer(rig.cue({ text: "Anew." }))).toEqual({ outcome: "startedNewTurn" });
  await expect.poll(() => session.text).toContain("Anew.");
});
