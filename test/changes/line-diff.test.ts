import { applyPatch, diffArrays } from "diff";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { inStyleOf } from "../../src/core/changes/edit/exact-text.ts";
import { diffTexts, formatHunks } from "../../src/support/diff/hunks.ts";
import { diffLines } from "../../src/support/diff/line-diff.ts";
import { mergeLines } from "../../src/support/diff/line-merge.ts";
import { plainText } from "../../src/support/plain-text.ts";
import { Lines } from "../../src/support/diff/text-lines.ts";
import { lines } from "./disk.ts";

const editsOf = async (before, after) =>
  diffLines(await Lines.of(before.join("")), await Lines.of(after.join("")));
const sizeOf = (edits) =>
  edits.reduce((sum, e) => sum + e.oldEnd - e.oldStart + e.newEnd - e.newStart, 0);
const few = fc.array(fc.constantFrom("a\n", "b\n", "c\n", "\n"), { maxLength: 30, size: "max" });

test("a small diff is as short as can be", async () => {
  const property = fc.asyncProperty(few, few, async (before, after) => {
    const changed = diffArrays(before, after).filter(({ added, removed }) => added || removed);
    expect(sizeOf(await editsOf(before, after))).toBe(changed.flatMap(({ value }) => value).length);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});

test("any diff turns the old text into the new, also past the exact search", async () => {
  const noise = (step) =>
    Array.from({ length: 2500 }, (_, i) => `${((i * i * step) % 1009) % 7}\n`).join("");
  const bulk = fc.constantFrom("", lines(1200, "x"), lines(1200, "y"), noise(3), noise(5));
  const text = fc
    .tuple(bulk, few, bulk, fc.constantFrom("", "-", "+ é"))
    .map((parts) => parts.flat().join(""));
  const property = fc.asyncProperty(text, text, async (before, after) => {
    const patch = `--- a\n+++ b\n${await formatHunks(await diffTexts(before, after))}`;
    expect(applyPatch(before, patch)).toBe(after);
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});

test("many scattered changes, and a large block that moved, give short diffs", async () => {
  const unique = lines(20_000, "line").split(/(?<=\n)/);
  const alike = unique.map((_, i) => `line ${i % 7}\n`);
  for (const before of [unique, alike]) {
    const after = before.map((line, i) => (i % 33 === 32 ? line.replace("line", "word") : line));
    expect(sizeOf(await editsOf(before, after))).toBe(2 * 606);
  }
  expect(sizeOf(await editsOf(unique, [...unique.slice(2000), ...unique.slice(0, 2000)]))).toBe(
    4000,
  );
});

test.each([
  ["neighbouring lines", "1\n2\n", "one\n2\n", "1\ntwo\n", "one\ntwo\n"],
  ["the same change on both sides", "1\n2\n3\n", "one\n2\nx\n", "one\n2\n3\n", "one\n2\nx\n"],
  ["a line added after one that goes", "1\n2\n", "1\n2\n3\n", "1\n", "1\n3\n"],
  ["a line added after one that loses its end", "1\n2\n", "1\n2\n3\n", "1\n2", "1\n2\n3\n"],
  ["one line changed twice", "1\n", "a\n", "b\n", undefined],
  ["two additions at one place", "1\n", "1\na\n", "1\nb\n", undefined],
  ["an addition inside what the other removed", "1\n2\n", "1\nx\n2\n", "", undefined],
])("merging %s", async (_, base, ours, theirs, merged) => {
  expect([await mergeLines(base, ours, theirs), await mergeLines(base, theirs, ours)]).toEqual([
    merged,
    merged,
  ]);
});

test("a text put in a file's style keeps its words, and an unchanged one gives the file's bytes", async () => {
  const file = fc
    .tuple(
      fc.constantFrom("", "\ufeff"),
      fc.array(fc.constantFrom("a\r\n", "a\n", "b\r\n", "\n", "c")),
    )
    .map((parts) => parts.flat().join(""));
  const property = fc.asyncProperty(file, file.map(plainText), async (original, text) => {
    expect(plainText(await inStyleOf(original, text))).toBe(text);
    expect(await inStyleOf(original, plainText(original))).toBe(original);
  });
  await fc.assert(property, { seed: 5, numRuns: 300 });
});
