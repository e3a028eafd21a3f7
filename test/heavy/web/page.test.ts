import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { PACKAGE_ROOT, VERSION } from "../../../src/package.ts";
import { SCRIPTED_TITLE } from "../../../src/support/scripted-model/server.ts";
import { WebDsh } from "../../inside/profiles.ts";
import { ESCALATION, write } from "../../support/calls.ts";
import { COLOUR_QUESTION, heldReply } from "../../support/mcp-client.ts";
import { scratchFolder } from "../../support/rig.ts";
import { launchChromium, openPage } from "../chromium.ts";

const metaOf = (language) =>
  JSON.parse(readFileSync(join(PACKAGE_ROOT, `locale/${language}.json`), "utf8")).meta;

let web;
let browser;
let page;
let problems;

beforeAll(async () => {
  const folder = scratchFolder();
  execFileSync("npm", ["pack", "--ignore-scripts", "--pack-destination", folder], {
    cwd: PACKAGE_ROOT,
    stdio: "ignore",
  });
  web = await WebDsh.start(join(folder, `dsh-bridge-${VERSION}.tgz`));
  browser = await launchChromium();
  ({ page, problems } = await openPage(browser, { locale: "en-US" }));
  page.setDefaultTimeout(60_000);
  await page.goto(web.url);
  await button("Continue").click();
}, 240_000);

afterEach(() => expect(problems.splice(0)).toEqual([]));

afterAll(async () => {
  await browser?.close();
  await web?.stop();
});

const button = (name) => page.getByRole("button", { name, exact: true });
const sees = (text) => page.getByText(text, { exact: true }).waitFor();

/** Finds a session in the sidebar, under its folder's workspace, with no reload. */
async function show({ cwd }) {
  const workspace = page.getByRole("treeitem", { name: basename(cwd) });
  await workspace.waitFor();
  for (const other of await page.getByRole("treeitem", { expanded: true }).all()) {
    await other.click();
  }
  await workspace.click();
  await page.getByRole("treeitem", { name: SCRIPTED_TITLE }).click();
}

async function type(text) {
  await page.locator("[contenteditable=true], textarea").last().fill(text);
  await button("Send message").click();
}

test("an MCP turn appears in the page while it runs, and stays after its client has gone", async () => {
  const session = await (await web.agent()).session();
  const first = heldReply({ text: "Reading the project.", ...write("notes.txt", "Hello") });
  const cue = web.rig.cue(first.reply, { text: "I wrote the notes." });
  const answer = session.send(`Write the notes. ${cue}`);
  await first.begun;

  await show(session);
  await sees(`Write the notes. ${cue}`);
  await sees("Reading the project.");
  expect(await session.status()).toBe("running");
  first.finish();
  await sees("I wrote the notes.");
  expect(await answer).toMatchObject({ reply: "I wrote the notes.", finish_reason: "completed" });

  await session.client.transport.terminateSession();
  await type(web.rig.cue({ text: "Still here." }));
  await sees("Still here.");
});

test("a question is answered on whichever side comes first", async () => {
  const session = await (await web.agent()).session();
  const form = page.getByRole("region", { name: "Which colour?" });
  const ask = async () => {
    const script = web.rig.model.script([COLOUR_QUESTION]);
    const { since } = await session.send(script.cue, { wait: false });
    await session.call("wait", { since });
    return async () => {
      await expect.poll(() => session.ending()).toBe("completed");
      return JSON.stringify(script.requests[1].messages.at(-1));
    };
  };

  let heard = await ask();
  await show(session);
  await form.getByRole("radio", { name: "Blue" }).click();
  await form.getByRole("button", { name: "Submit" }).click();
  expect(await heard()).toContain("Blue");
  expect(await session.call("get_questions")).toMatchObject({ count: 0 });

  heard = await ask();
  await form.waitFor();
  const [{ call_id }] = (await session.call("get_questions")).pending_questions;
  await session.call("answer_question", {
    call_id,
    answers: [{ id: "colour", selected: ["Red"] }],
  });
  expect(await heard()).toContain("Red");
  await form.waitFor({ state: "hidden" });
});

test("an editor and the page share one session, and the page approves its own turn", async () => {
  const cwd = scratchFolder();
  await web.call("addWorkspace", cwd);
  const session = await (await web.editor()).newSession({ cwd });
  await session.prompt(web.rig.cue({ text: "Said to the editor." }));
  await show(session);
  await sees("Said to the editor.");

  const outside = join(scratchFolder(), "outside.txt");
  await type(web.rig.cue(write(outside, "x", ESCALATION), { text: "Said to the page." }));
  await page.getByRole("button", { name: /^Allow/ }).click();
  await expect.poll(() => session.text).toContain("Said to the page.");
  expect(existsSync(outside)).toBe(true);
  expect(session.permissionRequests).toEqual([]);
});

test.each([
  ["en", "en-US", "Plugins"],
  ["zh", "zh-CN", "插件"],
])("the plugins page names and pictures the plugin in %s", async (language, locale, plugins) => {
  const { page: other } = await openPage(browser, { locale });
  await other.goto(web.url);
  await other.getByRole("button", { name: plugins, exact: true }).click({ timeout: 60_000 });
  const { title, description } = metaOf(language);
  const entry = other.getByRole("listitem").filter({ hasText: title });
  expect(await entry.innerText()).toContain(description);
  const icon = readFileSync(join(PACKAGE_ROOT, "icon.svg")).toString("base64");
  expect(await entry.locator("img").getAttribute("src")).toBe(`data:image/svg+xml;base64,${icon}`);
  await other.close();
});

test("the page turns the plugin off and on, and uninstalls it, and its sessions go on", async () => {
  const session = await (await web.agent()).session();
  await session.send(web.rig.cue({ text: "Before the removal." }));
  const { title } = metaOf("en");
  const isServed = async () => existsSync(web.endpointFile) && (await web.hosts()).length === 1;

  await button("Plugins").click();
  const toggle = (checked) =>
    page.getByRole("switch", { name: `Enable ${title}`, checked }).click();
  await toggle(true);
  await expect.poll(isServed).toBe(false);
  await toggle(false);
  await expect.poll(isServed).toBe(true);

  await button(`View ${title}`).click();
  await button(`Uninstall ${title}`).click();
  await page.getByRole("dialog").getByRole("button", { name: "Uninstall" }).click();
  await expect.poll(() => web.hosts()).toEqual([]);
  expect(existsSync(web.endpointFile)).toBe(false);
  expect((await web.call("traces")).routes).not.toContain("/mcp");

  await show(session);
  await sees("Before the removal.");
  await type(web.rig.cue({ text: "After the removal." }));
  await sees("After the removal.");
});
