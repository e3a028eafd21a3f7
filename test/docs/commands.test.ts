// What a reader pastes from the docs must mean the same in bash and in zsh, which is macOS's shell.
import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PACKAGE_ROOT } from "../../src/package.ts";

const pages = globSync(["*.md", "docs/**/*.md", "drivers/*/*.md"], {
  cwd: PACKAGE_ROOT,
  exclude: ["**/node_modules", "docs/reference", "docs/.vitepress"],
});

const BLOCK = /^ *```(sh|bash|zsh|shell|console)\r?\n([^]*?)^ *```/gm;
const HERE_DOCUMENT = /<<-?(['"]?)(\w+)\1[^]*?^\s*\2$/gm;
const QUOTED = /\\.|'[^']*'|"(?:[^"\\]|\\.)*"|\$\?|\$\{[^}]*\}/gs;

const FAULTS = {
  "a prompt": /^\s*[$%] /m,
  "a comment, which an interactive zsh passes on as arguments": /(^|\s)#/m,
  "a pattern, which zsh refuses when no file matches": /[*?]|\[\S/,
  "a placeholder, which a shell takes for a redirection": /<[\w -]+>/,
};

function faultsOf(commands) {
  const bare = commands.replace(HERE_DOCUMENT, "").replace(QUOTED, "x");
  const faults = Object.keys(FAULTS).filter((name) => FAULTS[name].test(bare));
  const { stderr } = spawnSync("bash", ["-n"], { input: commands, encoding: "utf8" });
  return stderr ? [...faults, stderr] : faults;
}

test.each([
  ["$ dsh-bridge status", 1],
  ["dsh-bridge demo  # needs no key", 1],
  ["npm install -g ./dsh-bridge-*.tgz", 1],
  ["npm install -g <url> --silent", 1],
  ['echo "unclosed', 1],
  [`curl "$URL#top" -d '{"a":[1]} # ?'`, 0],
])("the check finds as many faults as there are in: %s", (commands, count) => {
  expect(faultsOf(commands)).toHaveLength(count);
});

test("every command block can be pasted into bash and zsh", () => {
  const blocks = pages.flatMap((page) =>
    [...readFileSync(join(PACKAGE_ROOT, page), "utf8").matchAll(BLOCK)].map(([, , commands]) => ({
      page,
      commands,
    })),
  );
  expect(blocks.length).toBeGreaterThan(20);
  const faulty = blocks.map((block) => ({ ...block, faults: faultsOf(block.commands) }));
  expect(faulty.filter(({ faults }) => faults.length > 0)).toEqual([]);
});
