// Builds a copy of the project that has awkward text in its schemas, and dead links in a new guide.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parseDocument } from "yaml";
import { scratchFolder, writeFiles } from "../../support/rig.ts";
import { buildSite, copyProject, serveSite } from "./site.ts";

const AWKWARD = [
  "1. # <b class=injected>bold</b> <script>window.ran = 1</script> <img src=x> <Badge/> </div>",
  "{{ 6 * 7 }} {{ unclosed &amp; &lt;i&gt; &copy; <!-- note --> <!--@include: ./paseo.md-->",
  "*stars* __lines__ ~~gone~~ [label](/nowhere) ![picture](x.png) https://example.com :tada:",
  "a | b \\| c \\ [[toc]] 中文 שלום // [!code ++] {#anchor} {.class}",
].join(" ");
const CODE = "<i>{{ 1 + 1 }}</i> | &amp; <!--@include: ./paseo.md-->";
const BLOCKS = "\n\n```\n::: tip\n<<< ./paseo.md\n\n---\n    indented";

const PROSE = `${AWKWARD} \`${CODE}\`${BLOCKS}`;
const oneLine = (text) => text.replace(/\s+/g, " ");
const PROSE_SHOWN = oneLine(`${AWKWARD} ${CODE}${BLOCKS}`);
const DATA = AWKWARD + BLOCKS;

/** A file, a place in it, and the pages that show it. */
const PROSE_PLACES = [
  ["acp/methods", [0, "summary"], "acp/initialize", "acp/index"],
  ["acp/capabilities", ["forms", "fallback"], "acp/capabilities"],
  ["acp/updates", ["plan", "summary"], "acp/updates"],
  ["acp/extensions", ["definitions", "TerminalMeta", "description"], "acp/types"],
  ["mcp/dsh_run", ["description"], "mcp/dsh_run"],
  ["mcp/dsh_run", ["title"], "mcp/index"],
  ["mcp/dsh_wait", ["input", "properties", "since", "description"], "mcp/dsh_wait"],
  ["mappings/updates", [0, "summary"], "mappings/events"],
  ["mappings/endings", ["otherwise", "summary"], "mappings/endings"],
  ["mappings/failures", ["otherwise", "remedy"], "mappings/failures"],
  ["errors/core", ["session_busy", "summary"], "errors", "acp/session-prompt"],
  ["cases/acp/cards", [0, "summary"], "contract/cases/cards"],
  ["cases/vocabulary", ["acp", "shows", "turn"], "contract/vocabulary"],
  ["config", ["currency", "summary"], "settings"],
  ["cli/status", ["flags", "json", "summary"], "cli"],
];
const DATA_PLACES = [
  ["mcp/dsh_run", ["examples", 0, "arguments", "message"], "mcp/dsh_run"],
  ["mappings/tools", ["tools", 0, "examples", 0, "args", "command"], "mappings/tools"],
];

const AWKWARD_RESULTS = {
  format: 1,
  suite: "1.0.0",
  subject: { role: "client", protocol: "acp", name: `Name ${PROSE}`, version: "<b>1" },
  cases: [
    { id: "cards/parallel", level: "must", outcome: "failed", reason: `Failed ${PROSE}` },
    { id: "gone/since", level: "must", outcome: "not-exercised", reason: `Skipped ${PROSE}` },
  ],
};

const NEW_GUIDE = `# A \`<new>\` & {{ odd }} guide

[Fine](install.md#what-you-need), [fine](../LICENSE), [fine](../schemas/config.yaml#prices).

[Page](missing.md), [anchor](hosts.md#missing), [own anchor](#missing), [file](../missing.ts),
[reference anchor](../schemas/config.yaml#missing).
`;

let build, site;

function setInYaml(file, at, text) {
  const document = parseDocument(readFileSync(file, "utf8"));
  document.setIn(at, text);
  writeFileSync(file, String(document));
}

beforeAll(async () => {
  const [root, outDir] = [copyProject(), scratchFolder()];
  for (const [file, at] of PROSE_PLACES) setInYaml(join(root, `schemas/${file}.yaml`), at, PROSE);
  for (const [file, at] of DATA_PLACES) setInYaml(join(root, `schemas/${file}.yaml`), at, DATA);
  writeFiles(root, {
    "docs/new-guide.md": NEW_GUIDE,
    "drivers/results/odd.json": JSON.stringify(AWKWARD_RESULTS),
  });
  build = buildSite(root, outDir);
  site = await serveSite(outDir);
}, 600_000);

afterAll(() => site?.close());

async function textOf(path) {
  const { page, problems, visit } = await site.open();
  await visit(path);
  expect(await page.locator(".injected").count()).toBe(0);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  const text = await page.locator(".page").textContent();
  expect(problems).toEqual([]);
  await page.close();
  return text;
}

const pagesOf = (places) => places.flatMap(([, , ...pages]) => pages);

test.each(pagesOf(PROSE_PLACES))("a schema's prose stays text on %s", async (name) => {
  expect(await textOf(`reference/${name}.html`)).toContain(PROSE_SHOWN);
});

test.each(pagesOf(DATA_PLACES))("an example stays as written on %s", async (name) => {
  expect(await textOf(`reference/${name}.html`)).toContain(JSON.stringify(DATA));
});

test("what a driver reported stays text, backticks included", async () => {
  const text = await textOf("reference/contract/results.html");
  for (const start of ["Name", "Failed", "Skipped"]) {
    expect(text).toContain(oneLine(`${start} ${PROSE}`));
  }
});

test("the excerpts in search results stay text", async () => {
  const { page, problems, visit } = await site.open();
  await visit("");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#localsearch-input").fill("DSH_BRIDGE_CURRENCY");
  await page.locator("a.result").first().waitFor();
  await page.getByTitle("Display detailed list").click();
  await expect.poll(() => page.locator(".results").textContent()).toContain(AWKWARD);
  expect(problems).toEqual([]);
});

test("a new guide joins the sidebar by itself", async () => {
  const { page, visit } = await site.open();
  await visit("hosts.html");
  const entry = page.locator('.VPSidebar a[href="/new-guide.html"]');
  expect(await entry.textContent()).toBe("A <new> & {{ odd }} guide");
});

test("a file of the repository that a guide links to gets a page", async () => {
  expect(await textOf("reference/files/LICENSE.html")).toContain("MIT License");
});

test("a dead link or anchor fails the build, and is named", () => {
  expect(build.status).toBe(1);
  expect([...new Set(build.output.match(/(?<=^\/new-guide\.html: ).*/gm))]).toEqual([
    "./missing.html",
    "./hosts.html#missing",
    "#missing",
    "../missing.ts",
    "/reference/settings.html#missing",
  ]);
});
