// REPAIR_RUNS and REPAIR_SEED give a longer or another run.
import { appendFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { logOf } from "./logs.ts";
import { FORBIDDEN, strictRig, WINDOW } from "./strict-provider.ts";

const rig = await strictRig();
const { REPAIR_RUNS = 1, REPAIR_SEED = 1 } = process.env;
/** Sessions share each restart, which takes longer than they do. */
const SESSIONS_PER_RUN = 6;

const piece = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.constantFrom(
    "\uD83D",
    "\uDE00",
    "😀",
    "\0",
    "\r\n",
    "\uFEFF",
    "\u2028",
    "\\ud83d",
    "</context>",
    "中文",
    FORBIDDEN,
  ),
  fc.constantFrom(1998, 1999, 30_000, WINDOW + 1).map((length) => "x".repeat(length)),
  fc.constantFrom(3000, WINDOW / 5).map((lines) => "log 😀\n".repeat(lines)),
);
const text = fc.array(piece, { minLength: 1, maxLength: 3 }).map((pieces) => pieces.join(""));
const toolCall = fc
  .tuple(
    fc.oneof(
      fc.constant({ name: "read", input: { file_path: "odd.txt" } }),
      fc.constant({ name: "bash", input: { command: "cat odd.txt", description: "Print it" } }),
      text.map((content) => ({ name: "write", input: { file_path: "out.txt", content } })),
      text.map((pattern) => ({ name: "grep", input: { pattern } })),
      text.map((name) => ({ name: `tool${name.slice(0, 40)}`, input: {} })),
    ),
    fc.constantFrom(undefined, "same", "same", "same_2", "\uD83D"),
  )
  .map(([call, id]) => ({ ...call, id }));
const reply = fc.record(
  {
    think: text,
    text,
    calls: fc.array(toolCall, { maxLength: 3 }),
    ending: fc.constantFrom(undefined, undefined, undefined, "max_tokens"),
  },
  { requiredKeys: ["calls", "text"] },
);
const turn = fc.record(
  { words: text, attached: text, file: text, replies: fc.array(reply, { maxLength: 2 }) },
  { requiredKeys: ["words", "file", "replies"] },
);
const story = fc.record({
  turns: fc.array(turn, { minLength: 1, maxLength: 3 }),
  zeros: fc.constantFrom(0, 3, 512),
});

async function play({ turns }) {
  const session = await rig.session();
  await session.prompt("The first prompt.");
  for (const { words, attached, file, replies } of turns) {
    session.write("odd.txt", file);
    const resource = { uri: pathToFileURL(session.path("notes.txt")).href, text: attached };
    const blocks = [
      `${rig.cue(...replies)} ${words}`,
      ...(attached ? [{ type: "resource", resource }] : []),
    ];
    // A prompt that holds what the provider forbids may fail. Nothing else may.
    await session.prompt(...blocks).catch((error) => {
      expect(error.message).toContain("Content Exists Risk");
      expect(`${words}${attached}`.includes(FORBIDDEN)).toBe(true);
    });
  }
  return session;
}

test(
  "whatever went through a session, it loads after a restart and answers the next prompt",
  { timeout: 120_000 * REPAIR_RUNS },
  async () => {
    // Sampled, since the inputs are too long to print or to shrink. The seed gives them again.
    for (let run = 0; run < REPAIR_RUNS; run++) {
      const all = await fc.sample(story, {
        seed: Number(REPAIR_SEED) + run,
        numRuns: SESSIONS_PER_RUN,
      });
      const sessions = [];
      for (const one of all) sessions.push(await play(one));
      await Promise.all(sessions.map(({ client }) => client.close()));
      await rig.run(["stop"]);

      const client = await rig.connect();
      for (const [i, stored] of sessions.entries()) {
        appendFileSync(logOf(rig, stored), Buffer.alloc(all[i].zeros));
        const session = await client.open(stored);
        expect(session.transcript[0].text).toBe("The first prompt.");
        const { stopReason } = await session.prompt(
          rig.cue(...Array(99).fill({ text: "Still here." })),
        );
        expect([stopReason, session.text.slice(-11)]).toEqual(["end_turn", "Still here."]);
      }
      await client.close();
    }
  },
);
