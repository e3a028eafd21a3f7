// The guides name commands, flags, tools, variables and files. Each must exist.
import { existsSync, globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { commandHelp } from "../../codegen/lib/help.ts";
import { loadCommands } from "../../codegen/model/commands.ts";
import { TOOL_LISTING } from "../../src/generated/mcp/listing.gen.ts";
import { PACKAGE_ROOT } from "../../src/package.ts";
import { SETTING_VARIABLES } from "../../src/support/settings.ts";

const pages = globSync(["README*.md", "CONTRIBUTING.md", "docs/*.md", "docs/zh/*.md"], {
  cwd: PACKAGE_ROOT,
});

/** Each match of `pattern` that `exists` rejects, with its page. */
function missing(pattern, exists) {
  const found = pages.flatMap((page) =>
    [...readFileSync(join(PACKAGE_ROOT, page), "utf8").matchAll(pattern)].map(([name]) => ({
      page,
      name,
    })),
  );
  expect(found.length).toBeGreaterThan(5);
  return found.filter(({ name }) => !exists(name));
}

test("every command line names a command, and only flags that it has", () => {
  const commands = loadCommands();
  const isValid = (line) => {
    const command = commands.find(({ name }) => `${line} `.startsWith(`dsh-bridge ${name} `));
    const flags = line.split(" -- ")[0].match(/(?<= )--[\w-]+/g) ?? [];
    return (
      command && flags.every((flag) => new RegExp(`${flag}(?![\\w-])`).test(commandHelp(command)))
    );
  };
  expect(missing(/(?<=`|```sh\n[^`]*?^ *)dsh-bridge [a-z][^`\n]*/gm, isValid)).toEqual([]);
});

test("every MCP tool exists", () => {
  const exists = (tool) => TOOL_LISTING.some(({ name }) => name === tool);
  expect(missing(/(?<=`)dsh_\w+(?=`)/g, exists)).toEqual([]);
});

test("every variable of the bridge's is a setting", () => {
  expect(missing(/DSH_BRIDGE_(?!TEST_)\w+/g, (name) => SETTING_VARIABLES.includes(name))).toEqual(
    [],
  );
});

test("every file of the project exists", () => {
  const path = /(?<=`)(src|test|codegen|schemas|scripts|bench|drivers)\/[\w./-]*(?=[` ])/g;
  const isExample = (name) => /^src\/(generated$|parser\.)/.test(name);
  expect(missing(path, (name) => isExample(name) || existsSync(join(PACKAGE_ROOT, name)))).toEqual(
    [],
  );
});
