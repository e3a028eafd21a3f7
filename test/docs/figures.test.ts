import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { PAGES, withFigures } from "../../bench/report/pages.ts";
import { PACKAGE_ROOT } from "../../src/package.ts";

const read = (file) => readFileSync(join(PACKAGE_ROOT, file), "utf8");
/** The formatter pads a table's cells and rules. */
const unpadded = (text) => text.replace(/ +/g, " ").replace(/-{3,}/g, "---");

test.each(PAGES)("the figures in %s are those of the published run", (page) => {
  const wanted = withFigures(page, read(page), JSON.parse(read("bench/results.json")));
  expect(unpadded(read(page)), "run `npm run bench:report -- bench/results.json`").toBe(
    unpadded(wanted),
  );
});
