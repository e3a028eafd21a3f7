import { spawnSync } from "node:child_process";
import { existsSync, globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import sdkSchema from "@agentclientprotocol/sdk/schema/v1/schema.unstable.json" with { type: "json" };
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { parse } from "yaml";
import { loadSettings } from "../../../codegen/model/settings.ts";
import { CASES } from "../../../src/commands/contract/catalogue.ts";
import { FrameChecker } from "../../../src/commands/contract/frame-checker.ts";
import { METHOD_PROBES } from "../../../src/generated/acp/probes.gen.ts";
import { TOOL_LISTING } from "../../../src/generated/mcp/listing.gen.ts";
import { PACKAGE_ROOT, VERSION } from "../../../src/package.ts";
import { readPluginConfig } from "../../../src/support/settings.ts";
import { scratchFolder } from "../../support/rig.ts";
import { newShell } from "./shell.ts";
import { buildSite, copyProject, serveSite } from "./site.ts";

const DOCS = join(PACKAGE_ROOT, "docs");
// Under a path, as on GitHub Pages, so that a link that forgets the base is dead.
const BASE = "/dsh-bridge/";
const PHONE = { viewport: { width: 390, height: 700 } };
const TABLET = { viewport: { width: 768, height: 900 } };
const DESKTOP = { viewport: { width: 1280, height: 900 } };

let build, outDir, site, pages;

beforeAll(async () => {
  outDir = scratchFolder();
  build = buildSite(PACKAGE_ROOT, outDir, "--base", BASE);
  site = await serveSite(outDir, BASE);
  pages = globSync("**/*.md", { cwd: DOCS, exclude: ["node_modules"] }).map((file) =>
    file.replace(/\.md$/, ".html"),
  );
}, 600_000);

afterAll(() => site?.close());

async function download(path) {
  const response = await fetch(site.url(path));
  expect(response.status, path).toBe(200);
  return response.text();
}

test("the site builds, with no dead link", () => {
  expect(build.status, build.output).toBe(0);
});

test("the site's configuration is well typed", () => {
  const tsc = join(PACKAGE_ROOT, "node_modules/typescript/bin/tsc");
  const options = { cwd: join(DOCS, ".vitepress"), encoding: "utf8" };
  expect(spawnSync(process.execPath, [tsc], options)).toMatchObject({ status: 0, stdout: "" });
});

test("the navigation reaches every page, and has one for each method and tool", async () => {
  const { page, visit } = await site.open(DESKTOP);
  await visit("");
  const sidebar = () =>
    page.locator(".VPSidebar a").evaluateAll((all) => all.map((a) => [a.textContent, a.href]));
  const entries = [];
  for (const part of ["Guides", "Reference"]) {
    await page.locator(".VPNavBarMenuLink", { hasText: part }).click();
    await page.locator(".VPNavBarMenuLink.active", { hasText: part }).waitFor();
    entries.push(...(await sidebar()));
  }
  await visit("zh/install.html");
  entries.push(...(await sidebar()));
  // The repository's files are reached from the guide that links to them.
  const listed = pages.filter((path) => !/^((zh\/)?index\.html|reference\/files\/)/.test(path));
  expect(entries.map(([, href]) => href.replace(/\/$/, "/index.html")).sort()).toEqual(
    listed.map(site.url).sort(),
  );
  expect(entries.map(([title]) => title)).toEqual(
    expect.arrayContaining([
      ...METHOD_PROBES.map(({ method }) => method),
      ...TOOL_LISTING.map(({ name }) => name),
    ]),
  );
});

test(
  "every page opens offline, and neither it nor a table is cut off",
  { timeout: 600_000 },
  async () => {
    const { page, problems, visit } = await site.open({ colorScheme: "dark" });
    const cutOff = (all) =>
      all
        .filter((box) => box.scrollWidth > box.clientWidth)
        .map((box) => box.textContent.slice(0, 60));
    for (const path of pages) {
      await visit(path);
      expect(await page.locator("html.dark :is(.page, .VPHero) h1").count(), path).toBe(1);
      for (const { viewport } of [DESKTOP, TABLET, PHONE]) {
        await page.setViewportSize(viewport);
        const found = await page.locator("html, table").evaluateAll(cutOff);
        expect(found, `${path} at ${viewport.width} px`).toEqual([]);
      }
    }
    expect(problems).toEqual([]);
  },
);

test("on a phone, each cell of a two-column table names its column", async () => {
  const { page, visit } = await site.open(PHONE);
  await visit("reference/cli.html");
  const cells = page.locator(".page tbody tr").first().locator("td");
  const labels = await cells.evaluateAll((all) =>
    all.map((cell) => window.getComputedStyle(cell, "::before").content),
  );
  expect(labels).toEqual(['"Command: "', '"What it does: "']);
});

test("on a phone, the charts keep their full size", async () => {
  const { page, visit } = await site.open(PHONE);
  await visit("performance.html");
  const scales = await page
    .locator(".page img")
    .evaluateAll((all) =>
      Promise.all(all.map((image) => image.decode().then(() => image.width / image.naturalWidth))),
    );
  expect([...new Set(scales)]).toEqual([1]);
});

async function search(from, query) {
  const { page, problems, visit } = await site.open(DESKTOP);
  await visit(from);
  await page.getByRole("button", { name: from === "zh/" ? "搜索" : "Search" }).click();
  await page.locator("#localsearch-input").fill(query);
  return { page, problems };
}

test.each([
  ["dsh_get_changes", "", "reference/mcp/dsh_get_changes.html"],
  ["session_locked", "", "reference/errors.html#session_locked"],
  ["DSH_BRIDGE_IDLE_SECONDS", "", "reference/settings.html#idle_seconds"],
  [
    "Internal error: Another dsh process has this session open for writing. (/home/li/app)",
    "",
    "reference/errors.html#session_locked",
  ],
  ["no sandbox backend is usable", "", "troubleshooting.html"],
  ["Claude Code", "", "mcp.html#claude-code"],
  ["Cursor", "", "mcp.html#cursor"],
  ["keep host alive", "", "hosts.html#keep-the-host-alive"],
  ["撤销", "zh/", "zh/daily-work.html"],
  ["无法启动", "zh/", "zh/troubleshooting.html"],
  ["卸载", "zh/", "zh/install.html"],
  ["怎么卸载", "", "zh/install.html"],
  ["session_locked", "zh/", "reference/errors.html#session_locked"],
])("searching offline for %s from /%s leads to its place", async (query, from, place) => {
  const { page, problems } = await search(from, query);
  await page.locator("a.result").first().click();
  await expect.poll(() => page.url()).toContain(site.url(place));
  expect(problems).toEqual([]);
});

test("the index keeps a block's first word apart from its language, and cells apart", () => {
  const files = globSync("assets/chunks/@localSearchIndex*.js", { cwd: outDir });
  const index = readFileSync(join(outDir, files[0]), "utf8");
  expect(index).toContain('["npm",');
  expect(index.match(/\["(shnpm|shdsh|textdsh|fieldtype\w*)"/g)).toBeNull();
});

/** The text that each command block's button copies. */
async function commandsOn(path) {
  const { page, visit } = await site.open(DESKTOP);
  await visit(path);
  await page.getByText(site.url("dsh-bridge.tgz")).waitFor();
  return page.locator(".language-sh pre code").allTextContents();
}

test("both home pages and both install pages give the same command, with the site's address", async () => {
  for (const path of ["", "zh/", "zh/install.html"]) {
    const [block] = await commandsOn(path);
    const [wanted] = await commandsOn("install.html");
    expect(block.split("\n")[0], path).toBe(wanted.split("\n")[0]);
  }
});

test.each([
  ["bash", "11.13.0"],
  ["zsh", "12.2.3"],
])(
  "Install's blocks work when pasted into %s, with npm %s",
  { timeout: 600_000 },
  async (name, npm) => {
    const [install, check, fromClone, remove, ...rest] = await commandsOn("install.html");
    expect(rest).toEqual([]);
    const settings = ".config/zed/settings.json";
    const shell = await newShell(name, npm, { [settings]: "{}" });

    await shell.paste(install, { answers: "y\n" });
    expect(shell.read(settings)).toContain(shell.prefix);
    // Without a key, the doctor would rightly fail.
    await shell.paste("dsh-bridge login", { answers: "sk-not-a-real-key\n" });
    expect(await shell.paste(check)).toMatch(/pass/);
    await shell.paste(remove, { answers: "y\n" });
    expect(shell.read(settings)).not.toContain("dsh");
    expect(existsSync(join(shell.prefix, "bin/dsh-bridge"))).toBe(false);

    await shell.paste(fromClone, { cwd: copyProject() });
    expect(await shell.paste("dsh-bridge --version")).toContain(VERSION);
  },
);

/** The text of each section of a reference page, by its heading. */
async function sectionsOf(path) {
  const parts = (await download(path)).split(/^#+ (.+)\n/m).slice(1);
  return new Map(parts.flatMap((part, i) => (i % 2 ? [] : [[part, parts[i + 1]]])));
}

const blocksIn = (text, language) =>
  [...text.matchAll(new RegExp(`^(\`{3,})${language}\\n([^]*?)^\\1$`, "gm"))].map(
    (match) => match[2],
  );

test("each card is a whole, valid frame, linked to its event and its case", async () => {
  const [, ...cards] = await sectionsOf("reference/mappings/tools.md");
  expect(cards.length).toBeGreaterThan(20);
  for (const [tool, text] of cards) {
    const frame = JSON.parse(blocksIn(text, "json")[1]);
    expect(frame.params.update.sessionUpdate, tool).toBe("tool_call");
    expect(new FrameChecker().fromAgent(frame), tool).toBeUndefined();
    expect(text, tool).toContain("events.md#toolcall");
    expect(text, tool).toContain("/contract/cases/tool.md#");
  }
});

test("each setting gives its flag, its variable and a file that works, or says that it has none", async () => {
  const sections = await sectionsOf("reference/settings.md");
  for (const [key, { flag, env, scope }] of Object.entries(loadSettings().data)) {
    const text = sections.get(key);
    expect(text).toContain(flag ? `--${flag}` : "**Flag:** There is none");
    expect(text).toMatch(new RegExp(`${env[0]}=[^…]`));
    if (scope === "launcher") expect(text).toContain("**File:** There is none");
    else expect(readPluginConfig(parse(blocksIn(text, "yaml")[0])[0].config)).toHaveProperty(key);
  }
});

test("every field of a tool's result is explained, and a task's reply comes early", async () => {
  const rowsOf = async (name) =>
    (await sectionsOf(`reference/mcp/${name}.md`)).get("Result").match(/^\| `.*/gm);
  for (const { name } of TOOL_LISTING) {
    expect(
      (await rowsOf(name)).filter((row) => /\| (Optional\.)? ?\|$/.test(row)),
      name,
    ).toEqual([]);
  }
  expect((await rowsOf("dsh_run")).slice(0, 8).join()).toContain("| `reply` |");
});

test("each case names every client as passed, failed or not exercised", async () => {
  const drivers = globSync(join(PACKAGE_ROOT, "drivers/results/*.json")).filter(
    (file) => JSON.parse(readFileSync(file, "utf8")).subject.protocol === "acp",
  );
  const [, ...cases] = await sectionsOf("reference/contract/cases/cards.md");
  expect(cases.some(([, text]) => text.includes("**Not exercised:**"))).toBe(true);
  for (const [id, text] of cases) {
    expect(text.match(/results\.md#/g), id).toHaveLength(drivers.length);
  }
});

test("a guide's link to a schema file leads to the page made from it", async () => {
  const { page, visit } = await site.open(DESKTOP);
  await visit("hosts.html");
  const targets = await page.locator(".page a").evaluateAll((all) => all.map((a) => a.href));
  expect(targets).toContain(site.url("reference/settings.html"));
});

test("no guide links to a generated page, which the repository lacks", () => {
  const guides = globSync("**/*.md", { cwd: DOCS, exclude: ["node_modules", "reference"] });
  const offenders = guides.filter((file) =>
    /\]\([./]*reference\//.test(readFileSync(join(DOCS, file), "utf8")),
  );
  expect(offenders, "link to the schema instead, such as ../schemas/config.yaml").toEqual([]);
});

test("the catalogue has every case, with the link to its rule", async () => {
  const sections = (await download("llms-full.txt")).split(/^## /m);
  for (const { id, rule } of CASES) {
    expect(
      sections.find((text) => text.startsWith(`${id}\n`)),
      id,
    ).toContain(`(${rule})`);
  }
});

test("the results page gives each client's version and totals", async () => {
  const { page, visit } = await site.open(DESKTOP);
  await visit("reference/contract/results.html");
  const rows = await page.locator(".page table").first().locator("tbody tr").allInnerTexts();
  const expected = globSync(join(PACKAGE_ROOT, "drivers/results/*.json")).map((file) => {
    const { subject, totals } = JSON.parse(readFileSync(file, "utf8"));
    const failed = totals.failed + totals["known-failure"];
    const all = CASES.filter(({ protocol }) => protocol === subject.protocol).length;
    const client = `${subject.name} ${subject.version}`;
    return [
      basename(file, ".json"),
      client,
      totals.passed,
      failed,
      all - totals.passed - failed,
    ].join("\t");
  });
  expect(expected).not.toEqual([]);
  expect(rows.sort()).toEqual(expected.sort());
});

test("llms.txt links to the Markdown of every page in the navigation", async () => {
  const full = await download("llms-full.txt");
  const links = [...(await download("llms.txt")).matchAll(/^- \[.+?\]\((.+?)\)/gm)];
  expect(links.map(([, path]) => path)).toEqual(
    expect.arrayContaining(["hosts.md", "reference/mcp/dsh_run.md"]),
  );
  for (const [, path] of links) expect(full.includes(await download(path)), path).toBe(true);
});

test("the downloaded schemas work on their own", async () => {
  const ajv = new Ajv2020({ strict: false, validateFormats: false });
  ajv.addSchema(JSON.parse(await download("schemas/acp.schema.json")), "acp");
  const isPrompt = ajv.getSchema("acp#/$defs/PromptRequest");
  expect(isPrompt({ sessionId: "s", prompt: [{ type: "text", text: "Hi" }] })).toBe(true);
  expect(isPrompt({ sessionId: "s", prompt: [{ type: "text" }] })).toBe(false);
  expect(JSON.parse(await download("schemas/mcp-tools.json"))).toEqual({ tools: TOOL_LISTING });
  expect(await download("schemas/config.yaml")).toContain("DSH_BRIDGE_IDLE_SECONDS");
});

test("none of the ACP SDK's prose is on the site", async () => {
  const ours = (await download("llms-full.txt")) + (await download("schemas/acp.schema.json"));
  const openings = Object.values(sdkSchema.$defs)
    .flatMap((definition) => [definition, ...Object.values(definition.properties ?? {})])
    .map(({ description = "" }) => description.split("\n")[0])
    .filter((line) => line.length > 30);
  expect(openings.length).toBeGreaterThan(100);
  expect(openings.filter((line) => ours.includes(line))).toEqual([]);
});
