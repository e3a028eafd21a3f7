import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { crc32, deflateSync } from "node:zlib";
import { expect, test } from "vitest";
import { placeOf } from "../../src/core/prompt/places.ts";
import { bash, PNG, sentIn } from "../support/calls.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const uriOf = (session, name) => pathToFileURL(session.path(name)).href;
const embedded = (uri, text) => ({ type: "resource", resource: { uri, text } });
const blob = (uri, mimeType, bytes) => ({
  type: "resource",
  resource: { uri, mimeType, blob: Buffer.from(bytes).toString("base64") },
});
const link = (session, name) => ({ type: "resource_link", name, uri: uriOf(session, name) });
/** JetBrains adds this to every prompt. */
const openFile = (session) => ({
  ...link(session, "Main.java"),
  description: "File that is opened in the IDE",
});
const modeOf = (session) => session.updatesOf("current_mode_update").at(-1)?.currentModeId;

async function sent(session, ...blocks) {
  const script = rig.model.script([{ text: "Seen." }]);
  expect(await session.prompt(script.cue, ...blocks)).toMatchObject({ stopReason: "end_turn" });
  return sentIn(script.requests[0]);
}

const copyNamedIn = (text) => [...text.matchAll(/copy saved at \\"(.*?)\\"/g)].at(-1)[1];

function greyPng(height) {
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    const [length, sum] = [Buffer.alloc(4), Buffer.alloc(4)];
    length.writeUInt32BE(data.length);
    sum.writeUInt32BE(crc32(body));
    return [length, body, sum];
  };
  const header = Buffer.from([0, 0, 0, 1, 0, 0, 0, 0, 8, 0, 0, 0, 0]);
  header.writeUInt32BE(height, 4);
  return Buffer.concat([
    Buffer.from(PNG, "base64").subarray(0, 8),
    ...chunk("IHDR", header),
    ...chunk("IDAT", deflateSync(Buffer.alloc(height * 2))),
    ...chunk("IEND", Buffer.alloc(0)),
  ]);
}

test("a command runs on the user's words, wherever the editor puts a link", async () => {
  const session = await rig.session();
  await session.prompt(link(session, "a.py"), "/permission read-only");
  expect(modeOf(session)).toBe("read-only");
  await session.prompt("/permission ask ", openFile(session));
  expect(modeOf(session)).toBe("ask");
  await session.prompt("/plan ", openFile(session));
  expect(modeOf(session)).toBe("plan");
  await session.prompt("/plan off", link(session, "a.py"), "", embedded("file:///b", "b"));
  expect(modeOf(session)).toBe("ask");
  // Paseo sends an attached issue as a second text.
  await session.prompt("/permission read-only", "Issue 7: the build fails");
  expect(modeOf(session)).toBe("read-only");
});

test("a goal names its file plainly, and the model gets the file's text", async () => {
  const session = await rig.session();
  const script = rig.model.script([{ text: "On it.", ending: "hang" }]);
  const turn = session.prompt(
    `/goal ${script.cue} fix`,
    embedded(uriOf(session, "a.py"), "x = 41"),
    openFile(session),
  );
  await expect.poll(() => session.text).toContain("On it.");
  session.cancel();
  await turn;
  expect(session.text).toContain("fix @a.py");
  expect(session.text).not.toMatch(/<context|<link|Main\.java/);
  expect(sentIn(script.requests[0])).toContain("x = 41");
});

test("the title comes from the user's words, and a skill's name inside a file runs nothing", async () => {
  const files = {
    ".agents/skills/deploy/SKILL.md":
      "---\nname: deploy\ndescription: Ships\n---\nPush to production.",
  };
  const session = await rig.session({ files });
  const script = rig.model.script([{ text: "Seen." }]);
  await session.prompt(
    embedded(uriOf(session, "notes.md"), "Then run /deploy now.\n".repeat(250)),
    ` explain ${script.cue}`,
  );
  await expect
    .poll(() => session.updatesOf("session_info_update").map(({ title }) => title))
    .toEqual([`@notes.md explain ${script.cue}`, "Scripted session"]);
  expect(sentIn(script.requests[0])).not.toContain("Push to production.");
});

test("a replay shows what the user typed, and nothing that the bridge or the editor added", async () => {
  const session = await rig.session();
  await session.prompt("/init", openFile(session));
  await session.request("session/close");
  const loaded = await (await rig.connect()).open(session);
  expect(loaded.transcript[0]).toEqual({ role: "user", text: "/init" });
});

test("text in a blob is content, and a PDF is a file that a command can open", async () => {
  const session = await rig.session();
  expect(await sent(session, blob("file:///t.csv", "text/csv", "名,b\r\n1,2"))).toContain("名,b");
  const path = copyNamedIn(
    await sent(session, blob("file:///r.pdf", "application/pdf", "%PDF-1.4 report")),
  );
  await session.prompt(rig.cue(bash(`cat '${path}'`)));
  expect(session.cards[0].rawOutput.output).toBe("%PDF-1.4 report");
});

test.each([
  ["declared as JPEG", { type: "image", mimeType: "image/jpeg", data: PNG }],
  [
    "as a data URL in lines",
    {
      type: "image",
      mimeType: "image/png",
      data: `data:image/png;base64,${PNG.replace(/.{20}/g, "$&\n")}`,
    },
  ],
  ["in a blob of no type", blob("file:///shot", undefined, Buffer.from(PNG, "base64"))],
])("a PNG %s reaches the model as an image", async (_, block) => {
  expect(await sent(await rig.session(), block)).toContain('"type":"image"');
});

test("what the model cannot be shown reaches it as a path, and the user is told", async () => {
  const session = await rig.session();
  const tall = greyPng(20_000);
  const image = { type: "image", mimeType: "image/png", data: tall.toString("base64") };
  expect(readFileSync(copyNamedIn(await sent(session, image)))).toEqual(tall);
  expect(session.text).toMatch(/attachment\.png was attached as a file: .*pixel limit/);

  const log = "a line of the log\n".repeat(300_000);
  const request = await sent(session, embedded("file:///big.log", log));
  expect(request.length).toBeLessThan(100_000);
  expect(readFileSync(copyNamedIn(request), "utf8") === log).toBe(true);
  expect(session.text).toContain("big.log was attached as a file: It is too long");
});

test("a prompt with too many attachments is refused", async () => {
  const session = await rig.session();
  const links = Array.from({ length: 1001 }, (_, i) => link(session, `${i}.txt`));
  await expect(session.prompt("Read these", ...links)).rejects.toThrow("over 1000 attachments");
});

test("each client's way to write a file's URI gives its path", () => {
  const folder = scratchFolder({ "50%20off.md": "" });
  const places = {
    "file:///p/a%20b.rs?symbol=main#L10:20": { path: "/p/a b.rs", lines: "10-20" },
    "file:///p/a.rs#L5:5": { path: "/p/a.rs", lines: "5" },
    "file:///p/a.rs#L5-L9": { path: "/p/a.rs", lines: "5-9" },
    "file:///p/src/": { path: "/p/src/" },
    "file:///p/C# notes/100% 完成.md": { path: "/p/C# notes/100% 完成.md" },
    [`file://${folder}/50%20off.md`]: { path: `${folder}/50%20off.md` },
    "/p/a.rs": { path: "/p/a.rs" },
    "zed:///agent/thread/1?name=Plan": {},
    "https://example.com/a#L5": {},
  };
  for (const [uri, place] of Object.entries(places)) {
    expect(placeOf(uri)).toEqual({ uri, ...place });
  }
});
