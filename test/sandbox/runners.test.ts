// The other tests run bubblewrap, and a heavy one runs Landlock. macOS's profile can only be read here.
import { expect, test } from "vitest";
import { isHarmlessChange } from "../../src/dsh/sandbox/git-config.ts";
import { render } from "../../src/dsh/sandbox/runners.ts";

const plan = {
  writable: ['/a"b', '/a"b/.dsh/bridge/caches/1'],
  reserved: ['/a"b/.dsh'],
  hidden: { homes: ["/h"], paths: ["/c\\"] },
};

test("Seatbelt's rules go from the outside in, and a folder's name stays text", () => {
  const { runner, locked } = render(["sandbox-exec", "-p", "(version 1)"], plan, [
    '/a"b/.git/hooks',
  ]);
  expect(locked).toEqual(['/a"b/.git/hooks']);
  expect(runner[2].split(/ (?=\((?:allow|deny))/)).toEqual([
    "(version 1)",
    String.raw`(allow file-write* (subpath "/a\"b"))`,
    String.raw`(deny file-write* (subpath "/a\"b/.dsh"))`,
    String.raw`(deny file-write* (subpath "/a\"b/.git/hooks"))`,
    String.raw`(allow file-write* (subpath "/a\"b/.dsh/bridge/caches/1"))`,
    String.raw`(deny file-write-unlink (literal "/a\"b"))`,
    String.raw`(deny file-write-unlink (literal "/a\"b/.dsh/bridge/caches/1"))`,
    String.raw`(deny file-write-unlink (literal "/a\"b/.git"))`,
    String.raw`(deny file-read* file-write* (subpath "/c\\"))`,
    `(deny file-read* file-write* (prefix "/h/.credentials.yaml"))`,
    `(deny file-read* file-write* (prefix "/h/.env"))`,
  ]);
});

test("an unknown runner is refused", () => {
  expect(() => render(["other"], plan, [])).toThrow("cannot protect your files");
});

test.each([
  ['[branch "a/b"]\r\n\tremote = origin\r\n\tmerge = refs/heads/a ; note\r\n', true],
  ['[remote "origin"]\nurl = git@example.com:a/b.git', true],
  ["[CORE] FSMonitor = x", false],
  ["[user][core]fsmonitor = x", false],
  ["[user]\nname = a\r[core]\rpager = x", false],
  ["[credential]\nhelper = store\\\n[user]\nname = x", false],
  ["[include]\npath = ../other", false],
  ['[remote "origin"]\nurl = ext::sh -c x', false],
  ['[remote "origin"]\nurl = /tmp/planted.git', false],
  ['[branch "main"]\nremote = ../planted', false],
])("adding %j to git's configuration is harmless: %s", (added, expected) => {
  const before = "[core]\n\tbare = false\n\thooksPath = hooks\n";
  expect(isHarmlessChange(before, before + added)).toBe(expected);
});
