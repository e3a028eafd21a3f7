import {
  appendFileSync,
  existsSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { separateHome } from "../../src/dsh/api/home.ts";
import { refreshSeparateHome } from "../../src/launcher/dsh/homes.ts";
import { CREDENTIALS, returnKeys } from "../../src/launcher/dsh/key-copy.ts";
import { scratchFolder } from "../support/rig.ts";

function homeWithCopy(text = "version: 1\nrefs:\n  OWN_KEY: sk-own\n") {
  const home = scratchFolder({ [CREDENTIALS]: text });
  const [own, copy] = [join(home, CREDENTIALS), join(separateHome(home), CREDENTIALS)];
  refreshSeparateHome(home);
  expect(readFileSync(copy, "utf8")).toBe("version: 1\nrefs:\n  OWN_KEY: sk-own\n");
  return { home, own, copy };
}

test.for([
  ["the pinned dsh starts", refreshSeparateHome],
  ["the user's own dsh takes over", returnKeys],
])("a key whose file the user has deleted is gone from both homes once %s", ([, start]) => {
  const { home, own, copy } = homeWithCopy("OWN_KEY: sk-own\n");
  rmSync(own);
  start(home);
  expect([own, copy].filter(existsSync)).toEqual([]);
});

test("signing out in the user's own dsh signs the pinned one out", () => {
  const { home, own, copy } = homeWithCopy();
  utimesSync(copy, 0, 1);
  writeFileSync(own, "version: 1\nrefs: {}\n");
  refreshSeparateHome(home);
  expect(existsSync(copy)).toBe(false);
});

test("a key that login stored in the separate home outlasts the copies, and moves back", () => {
  const { home, own, copy } = homeWithCopy();
  appendFileSync(copy, "  DEEPSEEK_API_KEY: sk-login\n");
  rmSync(own);
  refreshSeparateHome(home);
  returnKeys(home);
  expect(readFileSync(own, "utf8")).toBe("version: 1\nrefs:\n  DEEPSEEK_API_KEY: sk-login\n");
});
