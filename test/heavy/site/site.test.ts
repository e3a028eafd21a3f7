import { spawnSync } from "node:child_process";
import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import sdkSchema from "@agentclientprotocol/sdk/schema/v1/schema.unstable.json" with { type: "json" };
import { Ajv2020 } from "ajv/dist/2020.js";
import { afterAll, beforeAll, expect, test } from "vitest";
import { CASES } from "../../../src/commands/contract/catalogue.ts";
import { METHOD_PROBES } from "../../../src/generated/acp/probes.gen.ts";
import { TOOL_LISTING } from "../../../src/generated/mcp/listing.gen.ts";
import { PACKAGE_ROOT } from "../../../src/package.ts";
import { scratchFolder } from "../../support/rig.ts";
import { buildSite, serveSite } from "./site.ts";

const DOCS = join(PACKAGE_ROOT, "docs");
// Under a path, as on GitHub Pages, so that a link that forgets the base is dead.
const BASE = "/dsh-bridge/";
const PHONE = { viewport: { width: 375, height: 700 } };
const DESKTOP = { viewport: { width: 1440, height: 900 } };

let build, site, pages;

beforeAll(async () => {
  const outDir = scratchFolder();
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
  const entries = [];
  for (const part of ["Guides", "Reference"]) {
    await page.locator(".VPNavBarMenuLink", { hasText: part }).click();
    await page.locator(".VPNavBarMenuLink.active", { hasText: part }).waitFor();
    const links = page.locator(".VPSidebar a");
    entries.push(...(await links.evaluateAll((all) => all.map((a) => [a.textContent, a.href]))));
  }
  // The repository's files are reached from the guide that links to them.
  const listed = pages.filter((path) => !/^(index\.html|reference\/files\/)/.test(path));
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

test("every page opens offline, and fits a phone and a desktop", { timeout: 600_000 }, async () => {
  const { page, problems, visit } = await site.open({ colorScheme: "dark" });
  const overflowAt = async ({ viewport }) => {
    await page.setViewportSize(viewport);
    return page.locator("html").evaluate((html) => html.scrollWidth - html.clientWidth);
  };
  for (const path of pages) {
    await visit(path);
    expect(await page.locator("html.dark :is(.page, .VPHero) h1").count(), path).toBe(1);
    expect([await overflowAt(DESKTOP), await overflowAt(PHONE)], path).toEqual([0, 0]);
  }
  expect(problems).toEqual([]);
});

test.each([
  ["dsh_get_changes", "reference/mcp/dsh_get_changes.html"],
  ["session_locked", "reference/errors.html#session_locked"],
  ["DSH_BRIDGE_IDLE_SECONDS", "reference/settings.html#idle_seconds"],
  ["who can join", "hosts.html#who-can-join"],
])("searching offline for %s leads to its place", async (query, place) => {
  const { page, problems, visit } = await site.open(DESKTOP);
  await visit("");
  await page.getByRole("button", { name: "Search" }).click();
  await page.locator("#localsearch-input").fill(query);
  await page.locator("a.result").first().click();
  await expect.poll(() => page.url()).toContain(site.url(place));
  expect(problems).toEqual([]);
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
