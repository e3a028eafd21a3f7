import { expect, test } from "vitest";
import { edit, read, write } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";

const rig = await sharedRig();

const linesOf = (count, word) => Array.from({ length: count }, (_, i) => `${word} ${i}\n`).join("");

async function diffsOf(before, change) {
  const session = await rig.session({ files: { "a.txt": before } });
  await session.prompt(rig.cue(read("a.txt"), change));
  const { status, content } = session.cards.at(-1);
  expect(status).toBe("completed");
  return { after: session.read("a.txt"), diffs: content };
}

// dsh's own diff of these would take minutes.
const [OLD, NEW] = ["a", "b"].map((word) => linesOf(30_000, word));
const framed = (middle) => `${linesOf(9, "top")}${middle}${linesOf(9, "end")}`;

test.each([
  ["edit", edit("a.txt", "a ", "b ", { replace_all: true })],
  ["write", write("a.txt", framed(NEW))],
])("%s: a change of 30,000 lines is shown whole, with its context", async (_, change) => {
  const { after, diffs } = await diffsOf(framed(OLD), change);
  const inContext = (middle) => `top 6\ntop 7\ntop 8\n${middle}end 0\nend 1\nend 2\n`;
  expect(after).toBe(framed(NEW));
  expect(diffs).toMatchObject([{ oldText: inContext(OLD), newText: inContext(NEW) }]);
});

test("a few changes in a long file keep their own hunks", async () => {
  const before = OLD.replace("a 10\n", "mark\n").replace("a 29990\n", "mark\n");
  const { diffs } = await diffsOf(before, edit("a.txt", "mark", "done", { replace_all: true }));
  expect(diffs.map(({ newText }) => newText)).toEqual([
    "a 7\na 8\na 9\ndone\na 11\na 12\na 13",
    "a 29987\na 29988\na 29989\ndone\na 29991\na 29992\na 29993",
  ]);
});

test("an edit all over a file of megabytes is made whole, and its card says how much is not shown", async () => {
  const before = linesOf(200_000, "a");
  const { after, diffs } = await diffsOf(before, edit("a.txt", "a ", "b ", { replace_all: true }));
  expect(after === linesOf(200_000, "b")).toBe(true);
  expect(diffs[0].newText.startsWith("b 0\nb 1\n")).toBe(true);
  expect(diffs[0].newText.slice(-60)).toContain(
    `[${after.length - 250 * 1024} more characters not shown]`,
  );
});
