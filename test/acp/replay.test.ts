import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bash, call, edit, ESCALATION, PNG, read, subagent, write } from "../support/calls.ts";
import { runCleanUps } from "../support/checks.ts";
import { sharedRig } from "../support/rig.ts";

const rig = await sharedRig();

const deltas = fc.array(fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }), {
  minLength: 1,
  maxLength: 4,
});
const file = fc.constantFrom("a.txt", "b.txt", "sub/新.txt");
const action = fc.oneof(
  file.map(read),
  fc
    .tuple(file, fc.constantFrom("one\n", "one\ntwo\n"))
    .map(([path, content]) => write(path, content)),
  file.map((path) => edit(path, "one", "uno")),
  fc.constantFrom(
    bash("echo out; exit 3"),
    bash("echo a; sleep 0.2; echo b >&2"),
    bash("true"),
    bash("true", ESCALATION),
    call("grep", { pattern: "one" }),
    call("read_image", { file_path: "dot.png" }),
    call("todo_write", { todos: [{ content: "Test", status: "pending" }] }),
    call("no_such_tool", {}),
    "subagent",
  ),
);
const step = fc.record(
  { think: deltas, text: deltas, actions: fc.array(action, { minLength: 1, maxLength: 3 }) },
  { requiredKeys: ["actions"] },
);
const turn = fc.record({
  steps: fc.array(step, { maxLength: 3 }),
  text: deltas,
  ending: fc.constantFrom(undefined, undefined, "max_tokens", "cut", "hang"),
});
const conversation = fc.record({
  capabilities: fc.subarray(["terminals", "subagents"]),
  approval: fc.constantFrom("allow_once", "reject_once"),
  turns: fc.array(turn, { minLength: 1, maxLength: 3 }),
});

const callsOf = (item) =>
  (item === "subagent" ? subagent("Help", rig.cue(bash("echo kid"), { text: "Helped." })) : item)
    .calls;

async function play(session, { steps, text, ending }) {
  const { promise: reached, resolve } = Promise.withResolvers();
  const replies = steps.map(({ actions, ...reply }) => ({
    ...reply,
    calls: actions.flatMap(callsOf),
  }));
  const cue = rig.cue(...replies, { text, ending, onDelta: resolve });
  const response = session.prompt(cue);
  if (ending === "hang") await reached.then(() => session.cancel());
  await response;
}

const stateOf = (session) => ({
  transcript: session.transcript,
  plan: session.updatesOf("plan").at(-1),
  usage: session.updatesOf("usage_update").at(-1),
});

test(
  "a replay shows what was shown live, from memory and from disk",
  { timeout: 300_000 },
  async () => {
    const agree = fc.asyncProperty(conversation, async ({ capabilities, approval, turns }) => {
      const files = { "a.txt": "zero\none\n", "dot.png": Buffer.from(PNG, "base64") };
      const session = await rig.session({ capabilities, files });
      const watcher = await (await rig.connect({ capabilities })).open(session);
      session.answerWith(approval);
      for (const item of turns) await play(session, item);

      const fromMemory = await (await rig.connect({ capabilities })).open(session);
      await expect.poll(() => stateOf(watcher)).toEqual(stateOf(fromMemory));
      expect(session.cards).toEqual(fromMemory.cards);
      for (const holder of [session, watcher, fromMemory]) await holder.request("session/close");
      const fromDisk = await (await rig.connect({ capabilities })).open(session);
      expect(stateOf(fromDisk)).toEqual(stateOf(watcher));
      await runCleanUps();
    });
    await fc.assert(agree, {
      seed: 20270102,
      numRuns: Number(process.env.REPLAY_RUNS ?? 12),
      endOnFailure: true,
    });
  },
);
