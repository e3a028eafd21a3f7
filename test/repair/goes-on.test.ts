import { appendFileSync, globSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { call, edit, PNG, read, sentIn, write } from "../support/calls.ts";
import { editLog, logOf } from "./logs.ts";
import { FORBIDDEN, reopen, strictRig, WINDOW } from "./strict-provider.ts";

const rig = await strictRig();

/** Sends a prompt that must be answered, and gives what the model was sent for it. */
async function goOn(session) {
  // Trial requests take replies too.
  const script = rig.model.script(Array(30).fill({ text: "Still here." }));
  expect(await session.prompt(script.cue)).toMatchObject({ stopReason: "end_turn" });
  expect(session.text).toMatch(/Still here\.$/);
  return sentIn(script.requests.at(-1));
}

const refusalsOf = ({ id }) =>
  rig.provider.requests.filter(({ sessionId, refusal }) => sessionId === id && refusal);

describe("half a character", () => {
  test("from a line that dsh cut never reaches the provider, in a prompt, /compact or a fork", async () => {
    const session = await rig.session({ files: { "a.txt": `${"a".repeat(1999)}😀 and more\n` } });
    await session.prompt(rig.cue(read("a.txt"), { text: "Read. ".repeat(200) }));
    expect(await goOn(session)).toContain("a\uFFFD");
    await goOn(await session.client.open(session, "session/fork"));
    const reopened = await reopen(rig, session);
    await goOn(reopened);
    await reopened.prompt("/compact");
    expect(await goOn(reopened)).toContain("Scripted summary.");
    expect(refusalsOf(session)).toEqual([]);
  });

  test("in a prompt, an answer or a call's arguments is replaced, and whole ones stay", async () => {
    const session = await rig.session();
    const pattern = "x\uD83D 😀 \\ud83d";
    await session.prompt(`\uDE00 ${rig.cue({ text: "y\uD83D", ...call("grep", { pattern }) })}`);
    const sent = await goOn(session);
    expect(sent).toContain(JSON.stringify(pattern.toWellFormed()));
    expect(sent).toContain("y\uFFFD");
    expect(refusalsOf(session)).toEqual([]);
  });
});

describe("more than fits the model's window", () => {
  const long = `FIRST ${"log line\n".repeat(WINDOW / 4)} LAST`;

  test("in one message is set aside, and the earlier turns stay as they were", async () => {
    const session = await rig.session();
    await session.prompt("Remember the number 4711.");
    await session.prompt(long);
    expect(session.text).toMatch(/too long for the model.*FIRST/s);
    const sent = await goOn(session);
    expect(sent).toMatch(/4711.*FIRST.*middle is left out.*LAST/s);
    const [, file] = /All of it is in (.*?), which/.exec(sent);
    expect(readFileSync(file, "utf8")).toContain(long);

    const reopened = await reopen(rig, session);
    expect(reopened.transcript.map(({ text }) => text)).toContain(long);
    expect(await goOn(reopened)).toContain("4711");
  });

  test("in an attachment is set aside", async () => {
    const session = await rig.session();
    const resource = { uri: pathToFileURL(session.path("build.log")).href, text: long };
    await session.prompt("Why did it fail?", { type: "resource", resource });
    expect(session.text).toMatch(/too long for the model.*build\.log/s);
    expect(await goOn(session)).toContain("Why did it fail?");
  });

  test("in the model's own call is set aside", async () => {
    const session = await rig.session();
    await session.prompt(rig.cue(write("big.txt", long), { text: "Written." }));
    expect(session.text).toMatch(/too long for the model.*Written\.$/s);
    await goOn(await reopen(rig, session));
  });

  test("after a switch to a smaller model costs the older messages", async () => {
    const session = await rig.session();
    for (let i = 0; i < 8; i++) await session.prompt(`<${i}> ${"word ".repeat(WINDOW / 50)}`);
    rig.provider.window = WINDOW / 2;
    const sent = await goOn(session).finally(() => (rig.provider.window = WINDOW));
    expect(session.text).toContain("older messages");
    expect(sent).toContain("<7>");
    expect(sent).not.toContain("<1>");
  });
});

describe("something that the provider refuses", () => {
  test("in a prompt fails that prompt, and is left out of the next", async () => {
    const session = await rig.session();
    await session.prompt("Remember the number 4711.");
    await expect(session.prompt(`Say ${FORBIDDEN}`)).rejects.toThrow("Content Exists Risk");
    expect(await goOn(session)).toContain("4711");
    expect(session.text).toMatch(/refused by the provider.*Say forbidden/s);
    await goOn(await reopen(rig, session));
  });

  test("in a file that the model read is left out at once", async () => {
    const session = await rig.session({ files: { "a.txt": FORBIDDEN } });
    expect(await session.prompt(rig.cue(read("a.txt")))).toMatchObject({ stopReason: "end_turn" });
    expect(session.text).toContain("refused by the provider");
    await goOn(session);
  });

  test("costs nothing of the conversation when the cause is elsewhere", async () => {
    const session = await rig.session();
    await session.prompt("Remember the number 4711.");
    rig.provider.refusesAll = true;
    try {
      for (const prompt of ["One", "Two"]) {
        await expect(session.prompt(prompt)).rejects.toThrow("Not Exist");
      }
    } finally {
      rig.provider.refusesAll = false;
    }
    expect(await goOn(session)).toMatch(/4711.*One.*Two/s);
  });

  test("such as an image whose file is gone, is left out", async () => {
    const session = await rig.session();
    await session.prompt("Look.", { type: "image", mimeType: "image/png", data: PNG });
    const reopened = await reopen(rig, session, () => {
      for (const folder of globSync(`${rig.dshHome}/{attachments,cache/attachments}`)) {
        rmSync(folder, { recursive: true });
      }
    });
    await goOn(reopened);
    expect(reopened.text).toContain("an image is gone");
  });
});

describe("calls with one id", () => {
  const files = { "a.txt": "Alpha", "b.txt": "Beta" };
  const twoReads = (...ids) => ({
    calls: ["a.txt", "b.txt"].map((file_path, i) => ({
      name: "read",
      input: { file_path },
      id: ids[i],
    })),
  });

  test("both run, in one step or in two, and the log opens", async () => {
    const session = await rig.session({ files });
    await session.prompt(rig.cue(twoReads("same", "same"), twoReads("same", "same_2")));
    const reopened = await reopen(rig, session);
    expect(reopened.cards.map(({ status }) => status)).toEqual(Array(4).fill("completed"));
    expect(await goOn(reopened)).toMatch(/Alpha.*Beta.*Alpha.*Beta/s);
    expect(refusalsOf(session)).toEqual([]);
    expect(reopened.text).not.toContain("damaged");
  });

  test.each([
    ["one step", [], [twoReads("id-one", "id-two")]],
    [
      "two runs of code",
      ["--preset", "ptc"],
      ["a.txt", "b.txt"].map((file_path, i) =>
        call(
          "run_code",
          {
            description: "Read",
            code: `return await tools.read(${JSON.stringify({ file_path })})`,
          },
          i ? "id-two" : "id-one",
        ),
      ),
    ],
  ])("that were stored for %s are repaired, with nothing lost", async (_name, flags, replies) => {
    const session = await rig.session({ files, args: ["acp", ...flags] });
    await session.prompt(rig.cue(...replies));
    const reopened = await reopen(rig, session, () =>
      editLog(logOf(rig, session), (text) => text.replaceAll("id-two", "id-one")),
    );
    expect(reopened.cards).toHaveLength(session.cards.length);
    expect(await goOn(reopened)).toMatch(/Alpha.*Beta/s);
    expect(reopened.text).toContain("Every message that it held is still there");
  });
});

describe("a damaged log", () => {
  async function damaged(damage) {
    const session = await rig.session();
    await session.prompt("First prompt");
    const file = logOf(rig, session);
    const firstTurnEnd = statSync(file).size;
    await session.prompt("Second prompt");
    let bytes;
    const opening = reopen(rig, session, () => {
      damage(file, firstTurnEnd);
      bytes = readFileSync(file);
    });
    const reopened = await opening.catch((error) => error);
    return { reopened, file, bytes };
  }
  const promptsOf = ({ transcript }) =>
    transcript.flatMap(({ role, text }) => (role === "user" ? text : []));

  test("with zeros at its end opens whole, and the user is told once", async () => {
    const { reopened } = await damaged((file) => appendFileSync(file, Buffer.alloc(4096)));
    expect(promptsOf(reopened)).toEqual(["First prompt", "Second prompt"]);
    await goOn(reopened);
    expect(reopened.text).toContain("Every message that it held is still there");
    const again = await reopen(rig, reopened);
    const replayed = again.text;
    await goOn(again);
    expect(again.text).toBe(`${replayed}Still here.`);
  });

  test("opens as far as it is whole, and the original is kept", async () => {
    const { reopened, bytes } = await damaged((file, at) =>
      writeFileSync(file, readFileSync(file).fill(7, at + 20, at + 60)),
    );
    expect(promptsOf(reopened)).toEqual(["First prompt"]);
    expect(await goOn(reopened)).toContain("First prompt");
    expect(reopened.text).toContain("what came after the damage is missing");
    expect(readFileSync(/kept as (.*\.bak)/.exec(reopened.text)[1])).toEqual(bytes);
  });

  test("of a kind that has no repair is left untouched, and the error says so", async () => {
    const { reopened, file, bytes } = await damaged((log) => {
      editLog(log, (text) => text.replaceAll('"turn":2', '"turn":9'));
      appendFileSync(log, Buffer.alloc(64));
    });
    expect(reopened).toMatchObject({ data: { code: "state_unreadable" } });
    expect(readFileSync(file)).toEqual(bytes);
  });
});

describe("a file that the model has seen", () => {
  const files = { "a.txt": "one\n", "b.txt": "one\n", "c.txt": "one\n" };

  test("can be changed after the agent was closed, unless it has changed or was never read", async () => {
    const session = await rig.session({ files });
    await session.prompt(rig.cue(read("a.txt"), read("b.txt"), write("new.txt", "one\n")));
    const reopened = await reopen(rig, session, () => session.write("b.txt", "one, mine\n"));
    await reopened.prompt(
      rig.cue(
        edit("a.txt", "one", "two"),
        write("new.txt", "two\n"),
        write("b.txt", "two\n"),
        edit("c.txt", "one", "two"),
      ),
    );
    expect(["a.txt", "new.txt", "b.txt", "c.txt"].map((name) => session.read(name))).toEqual([
      "two\n",
      "two\n",
      "one, mine\n",
      "one\n",
    ]);
  });

  test("as an attachment can be edited, if that was all of it", async () => {
    const session = await rig.session({ files });
    const attach = (name, text) => ({
      type: "resource",
      resource: { uri: pathToFileURL(session.path(name)).href, text },
    });
    const cue = rig.cue(edit("a.txt", "one", "two"), edit("b.txt", "one", "two"));
    await session.prompt(cue, attach("a.txt", "one\n"), attach("b.txt", "on"));
    expect([session.read("a.txt"), session.read("b.txt")]).toEqual(["two\n", "one\n"]);
  });
});
