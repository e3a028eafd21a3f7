// The runners that a Linux machine with bubblewrap never uses. test/mcp/ceiling.test.ts runs the real one.
import { expect, test } from "vitest";
import { adjustRunner } from "../../src/dsh/guards/sandbox-runner.ts";

const COMMAND = ["bash", "-c", "ls --ro-bind"];
const adjust = (runner, adjustment) =>
  adjustRunner({ argv: [...runner, "--", ...COMMAND] }, COMMAND, adjustment).argv;

test("a folder's name stays text in the profile of sandbox-exec", () => {
  expect(
    adjust(["sandbox-exec", "-p", "(version 1)"], { writable: ['/a"b'], hidden: "/c\\" }),
  ).toEqual([
    "sandbox-exec",
    "-p",
    String.raw`(version 1) (allow file-write* (subpath "/a\"b")) (deny file-read* (subpath "/c\\"))`,
    "--",
    ...COMMAND,
  ]);
});

test("Landlock gets one grant for each folder", () => {
  const runner = ["landlock", "--rw", "/project"];
  expect(adjust(runner, { writable: ["/a"] })).toEqual([...runner, "--rw", "/a", "--", ...COMMAND]);
});

test("an unknown runner still runs, unless it would need extra folders", () => {
  expect(adjust(["other"], { hidden: "/c" })).toEqual(["other", "--", ...COMMAND]);
  expect(() => adjust(["other"], { writable: ["/a"] })).toThrow(
    "cannot make extra folders writable",
  );
});
