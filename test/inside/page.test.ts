import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { handshakeChallengeFormat } from "../../src/generated/stored/handshake-challenge.gen.ts";
import { handshakeReplyFormat } from "../../src/generated/stored/handshake-reply.gen.ts";
import { listHosts } from "../../src/host/folder.ts";
import { receive, send } from "../../src/host/handshake.ts";
import { bash, call, ESCALATION, subagent, write } from "../support/calls.ts";
import { COLOUR_QUESTION, heldReply, McpClient } from "../support/mcp-client.ts";
import { scratchFolder } from "../support/rig.ts";
import { WebDsh } from "./profiles.ts";

const PRO = { provider: "deepseek-official", model: "deepseek-v4-pro" };
const FLASH = { provider: "deepseek-official", model: "deepseek-flash" };

let web;
let rig;
beforeAll(async () => {
  web = await WebDsh.start();
  rig = web.rig;
});
beforeEach(() => web.call("setBrowser", false));
afterAll(() => web.stop());

const said = (session) => session.transcript.map(({ role, text }) => `${role}: ${text}`);
const defaultModel = () => web.call("service", "agentDefaultModel", "currentSelection");

async function startPageTurn(id, reply = {}) {
  const held = heldReply(reply);
  await web.call("prompt", id, rig.cue(held.reply));
  await held.begun;
  return held;
}

describe("joining", () => {
  test("MCP is served on dsh's own port, behind the token", async () => {
    const { url, origin, pid } = web.endpoint;
    expect({ url, origin, pid }).toEqual({
      url: `${web.origin}/mcp`,
      origin: web.origin,
      pid: web.process.pid,
    });
    expect((await fetch(`${url}/info`)).status).toBe(401);
    const agent = await web.agent({ era: "modern" });
    const message = rig.cue({ text: "Over HTTP." });
    expect(await agent.call("run", { workspace: scratchFolder(), message })).toMatchObject({
      reply: "Over HTTP.",
    });
  });

  test("`mcp --profile web` reaches the same sessions, and starts no host", async () => {
    const { id } = await web.pageSession();
    await startPageTurn(id);
    const agent = await McpClient.connect(rig, { args: ["--profile", "web"] });
    expect(await agent.on({ id }).status()).toBe("running");
    expect(await web.hosts()).toMatchObject([{ profile: "web", pid: web.process.pid }]);
  });

  test("joining takes the proof that any host asks for", async () => {
    const [folder] = listHosts(rig.dshHome);
    const socket = folder.withAddress((address) => connect(address));
    await receive(socket, handshakeChallengeFormat);
    send(socket, { service: "status", params: {} });
    expect(await receive(socket, handshakeReplyFormat)).toMatchObject({
      error: { code: "join_refused" },
    });
    socket.destroy();
  });

  test("`stop` leaves the user's dsh running", async () => {
    expect((await rig.run(["stop"])).stdout).toContain("it is your own dsh");
    expect(await web.hosts()).toMatchObject([{ responding: true }]);
  });

  test("a profile that is not running is named, with the remedy", async () => {
    const client = rig.spawn({ args: ["acp", "--profile", "desktop"] });
    await expect(client.initialize()).rejects.toThrow(/profile "desktop".*leave out --profile/);
    expect(await client.exited).toBe(1);
  });
});

describe("one live session", () => {
  test("an editor opens the page's running turn, sees it whole, and goes on from it", async () => {
    const opened = await web.pageSession();
    const turn = await startPageTurn(opened.id, { text: ["One ", "two."] });
    const session = await (await web.editor()).open(opened);
    const answer = session.prompt(rig.cue({ text: "Three." }));
    turn.finish();
    expect(await answer).toMatchObject({ stopReason: "end_turn" });
    expect(session.text).toBe("One two.Three.");
    expect(await web.endings(opened.id)).toEqual(["completed", "completed"]);
  });

  test("an editor sees the page prompt a session that was closed", async () => {
    const first = await web.editorSession();
    await first.prompt(rig.cue({ text: "First." }));
    await first.client.close();
    expect(await web.call("status", first.id)).toBe("closed");

    const session = await (await web.editor()).open(first);
    const cue = rig.cue({ text: "From the page." });
    await web.call("prompt", session.id, cue);
    await expect
      .poll(() => said(session).slice(2))
      .toEqual([`user: ${cue}`, "agent: From the page."]);
    expect(await session.prompt("Again.")).toMatchObject({ stopReason: "end_turn" });
  });

  test("a prompt ends where the page's queued one begins", async () => {
    const session = await (await web.agent()).session();
    const ours = heldReply({ text: "Ours." });
    const answer = session.send(rig.cue(ours.reply));
    await ours.begun;
    await web.call("prompt", session.id, rig.cue(heldReply({ text: "Theirs." }).reply));
    ours.finish();
    expect(await answer).toMatchObject({ finish_reason: "completed", reply: "Ours.", turn: 1 });
    await session.client.transport.terminateSession();
    expect(await web.call("status", session.id)).toBe("running");
  });

  test("an editor sees what the page adds to its turn", async () => {
    const session = await web.editorSession();
    const ours = heldReply();
    const answer = session.prompt(rig.cue(ours.reply));
    await ours.begun;
    await web.call("prompt", session.id, "Also this.", "steer");
    ours.finish();
    await answer;
    expect(said(session)).toEqual(["agent: Working.", "user: Also this.", "agent: Done."]);
  });

  test("an agent that a browser may be showing stays open, and one that none is closes", async () => {
    await web.call("setBrowser", true);
    const session = await web.editorSession();
    await session.prompt(rig.cue(bash("sleep 600", { run_in_background: true })));
    await session.client.close();
    expect(await web.call("status", session.id)).toBe("idle");
    const jobs = await web.call("service", "jobs", "list", session.id);
    expect(jobs.map(({ status }) => status)).toEqual(["killed"]);
    expect(await web.endings(session.id)).toEqual(["completed"]);

    await (await web.editor()).request("session/delete", { sessionId: session.id });
    expect(await web.call("status", session.id)).toBe("closed");
  });

  test("a client stops its own subagents, and the turn that its job starts", async () => {
    const session = await (await web.agent()).session();
    const child = heldReply();
    await session.send(rig.cue(subagent("Look", rig.cue(child.reply))), { wait: false });
    await child.begun;
    await session.call("stop_session");
    await expect.poll(() => session.status()).toBe("idle");

    const woken = heldReply();
    const job = bash("until [ -e go ]; do sleep 0.1; done", { run_in_background: true });
    await session.send(rig.cue(job, { text: "Started." }, woken.reply));
    writeFileSync(session.path("go"), "");
    await woken.begun;
    expect(await session.call("stop_session")).toMatchObject({ stopped: true });
    expect((await web.endings(session.id)).at(-1)).toBe("aborted");
  });

  test("a fork runs in the page with its source's history", async () => {
    await web.call("setBrowser", true);
    const source = await web.editorSession();
    await source.prompt(rig.cue({ text: "Shared past." }));
    const fork = await source.client.open(source, "session/fork");
    const script = rig.model.script([{ text: "Forked." }]);
    await web.pageTurn(fork.id, script.cue);
    expect(JSON.stringify(script.requests[0].messages)).toContain("Shared past.");
    await expect.poll(() => fork.text).toContain("Forked.");
  });
});

describe("the page's own work", () => {
  test("outlasts a client's cancel, stop, archive, delete and departure", async () => {
    const opened = await web.pageSession();
    const turn = await startPageTurn(opened.id);
    const session = await (await web.editor()).open(opened);
    const answer = session.prompt("Waiting behind it.");
    await expect
      .poll(async () => (await web.hosts())[0].sessions)
      .toContainEqual(expect.objectContaining({ id: opened.id }));
    session.cancel();
    expect(await answer).toMatchObject({ stopReason: "cancelled" });
    await expect(session.request("session/delete")).rejects.toThrow("page has this session open");
    await session.client.close();

    const visitor = (await web.agent()).on(opened);
    await expect(visitor.call("stop_session")).rejects.toMatchObject({ code: "session_busy" });
    await expect(visitor.call("archive_session")).rejects.toMatchObject({ code: "session_busy" });
    turn.finish();
    await expect.poll(() => web.endings(opened.id)).toEqual(["completed"]);
  });

  test("keeps its subagent when a client gives up a prompt behind it", async () => {
    const opened = await web.pageSession();
    const session = await (await web.editor()).open(opened);
    const child = heldReply({ text: "From the child." });
    await web.pageTurn(opened.id, rig.cue(subagent("Look", rig.cue(child.reply))));
    await child.begun;
    const answer = session.prompt("Waiting behind it.");
    await session.request("session/list");
    session.cancel();
    expect(await answer).toMatchObject({ stopReason: "cancelled" });
    await session.client.close();
    child.finish();
    await expect.poll(() => web.endings(opened.id)).toEqual(["completed", "completed"]);
    expect(JSON.stringify(await web.call("events", opened.id, "user/message"))).toContain(
      "From the child.",
    );
  });

  test("keeps a goal that it set in a client's session, after the client has gone", async () => {
    const session = await web.editorSession();
    await session.prompt("Hello.");
    const round = heldReply();
    await web.call("command", session.id, `/goal ${rig.cue(round.reply)}`);
    await round.begun;
    await session.client.close();
    expect(await web.call("status", session.id)).toBe("running");
    await web.call("command", session.id, "/goal clear");
  });

  test("keeps its queued prompt when a client cancels its own turn", async () => {
    const session = await web.editorSession();
    const ours = heldReply();
    const answer = session.prompt(rig.cue(ours.reply));
    await ours.begun;
    await web.call("prompt", session.id, "Queued in the page.");
    session.cancel();
    expect(await answer).toMatchObject({ stopReason: "cancelled" });
    await session.client.close();
    await web.call("prompt", session.id, "Go on.");
    await expect.poll(() => web.endings(session.id)).toEqual(["aborted", "completed", "completed"]);
  });

  test("is approved in the page, and not held to an MCP client's ceiling", async () => {
    const session = await (await web.agent()).session();
    await session.send("Hello.");
    const editor = await (await web.editor()).open(session);
    const outside = join(scratchFolder(), "outside.txt");
    await web.call("prompt", session.id, rig.cue(write(outside, "x", ESCALATION)));
    await expect.poll(() => web.call("waiting")).toEqual(["approval/request"]);
    await web.call("answer", "allowed-once");
    await expect.poll(() => web.endings(session.id)).toHaveLength(2);
    expect(existsSync(outside)).toBe(true);
    expect(editor.permissionRequests).toEqual([]);
  });

  test("runs by the page's rules, whatever mode an editor set for its own turns", async () => {
    const session = await web.editorSession();
    await session.set("mode", "ask");
    await session.prompt("Hello.");
    await web.pageTurn(session.id, rig.cue(write("unasked.txt", "x")));
    expect(session.read("unasked.txt")).toBe("x");
  });

  test("while an editor's turn is approved in the editor", async () => {
    const session = await (await web.editor()).open(await web.pageSession());
    await session.set("mode", "ask");
    session.answerWith("allow_once");
    await session.prompt(rig.cue(write("asked.txt", "x")));
    expect(session.permissionRequests).toHaveLength(1);
    expect(session.read("asked.txt")).toBe("x");
  });
});

test("a question that the editor cannot show waits for a browser, if there is one", async () => {
  const session = await web.editorSession();
  const asking = call("ask_user_question", {
    questions: [{ id: "name", question: "Which name?" }],
  });
  await session.prompt(rig.cue(asking));
  expect(session.cards.at(-1).status).toBe("failed");
  expect(await web.call("waiting")).toEqual([]);

  await web.call("setBrowser", true);
  const answer = session.prompt(rig.cue(asking));
  await expect.poll(() => web.call("waiting")).toHaveLength(1);
  await web.call("answer", { answers: [{ id: "name", selected: [], custom: "Ada" }] });
  await answer;
  expect(session.cards.at(-1).status).toBe("completed");
});

describe("models", () => {
  const modelOf = async (prompt) => {
    const script = rig.model.script([{ text: "Yes." }]);
    await prompt(script.cue);
    return script.requests[0].model;
  };

  /** dsh answers before it has saved the pick as the default, in the patch file that later tests write. */
  async function pickInPage({ id }, model) {
    await web.call("control", "selectModel", { sessionId: id, ...model });
    await expect.poll(defaultModel).toMatchObject(model);
  }

  test("the page's pick stands for a client's turn, and shows in its picker", async () => {
    const session = await web.editorSession();
    await session.prompt("Hello.");
    await pickInPage(session, PRO);
    expect(await modelOf((cue) => session.prompt(cue))).toBe(PRO.model);
    const { configOptions } = session.updatesOf("config_option_update").at(-1);
    expect(configOptions.find(({ id }) => id === "model").currentValue).toContain(PRO.model);

    await session.client.close();
    await pickInPage(session, FLASH);
    const reopened = await (await web.editor()).open(session);
    expect(await modelOf((cue) => reopened.prompt(cue))).toBe(FLASH.model);
  });

  test("a client's pick stands for the page's turn, and leaves the default alone", async () => {
    await expect.poll(defaultModel).toMatchObject(FLASH);
    const session = (await web.agent()).on(await web.pageSession());
    await session.call("set_model", PRO);
    expect(await modelOf((cue) => web.pageTurn(session.id, cue))).toBe(PRO.model);
    expect(await defaultModel()).toMatchObject(FLASH);
  });

  test("one message's effort is given back", async () => {
    const session = await (await web.agent()).session({ reasoning_effort: "max" });
    await session.send("Quickly.", { reasoning_effort: "low" });
    await web.pageTurn(session.id, "As before.");
    const headers = await web.call("events", session.id, "request/header");
    expect(headers.map(({ header }) => header.config.reasoningEffort)).toEqual(["low", "max"]);
  });
});

describe("questions", () => {
  const answersOf = (colour) => [{ id: "colour", selected: [colour] }];

  async function asked() {
    const session = await (await web.agent()).session();
    const script = rig.model.script([COLOUR_QUESTION]);
    const { since } = await session.send(script.cue, { wait: false });
    expect(await session.call("wait", { since })).toMatchObject({ event: "question" });
    await expect.poll(() => web.call("waiting")).toEqual(["user-questions/request"]);
    const [{ call_id }] = (await session.call("get_questions")).pending_questions;
    const answer = (colour) =>
      session.call("answer_question", { call_id, answers: answersOf(colour) });
    const heard = async () => {
      await expect.poll(() => session.ending()).toBe("completed");
      return JSON.stringify(script.requests[1].messages.at(-1));
    };
    return { answer, heard };
  }

  test("a client's answer closes the page's form", async () => {
    const { answer, heard } = await asked();
    await answer("Red");
    expect(await heard()).toContain("Red");
    expect(await web.call("waiting")).toEqual([]);
  });

  test("the page's answer closes the client's", async () => {
    const { answer, heard } = await asked();
    await web.call("answer", { answers: answersOf("Blue") });
    expect(await heard()).toContain("Blue");
    await expect(answer("Red")).rejects.toMatchObject({ code: "question_not_found" });
  });
});

test("MCP's workspaces and archive marks are the page's", async () => {
  const agent = await web.agent();
  const session = await agent.session();
  const { workspace_id: id } = session.facts;
  expect((await agent.call("list_workspaces")).workspaces).toContainEqual(
    expect.objectContaining({ workspace_id: id, session_count: 1 }),
  );
  await session.send("Hello.");
  expect(await web.call("workspaces")).toContainEqual({
    id,
    path: session.cwd,
    sessionIds: [session.id],
  });

  await session.call("archive_session");
  expect(await web.call("archived")).toContain(session.id);
  await session.call("archive_session", { restore: true });
  expect(await web.call("archived")).not.toContain(session.id);

  const draft = await agent.session();
  await draft.call("archive_session", { remove_workspace: true });
  await expect(draft.send("Hello.")).rejects.toMatchObject({ code: "session_archived" });
  expect((await web.call("workspaces")).map(({ path }) => path)).not.toContain(draft.cwd);
});

describe("unloading", () => {
  const hostFolders = () => readdirSync(join(rig.dshHome, "bridge/hosts"));
  const turnOff = async () => {
    web.patch([{ id: "dsh-bridge", disabled: true }]);
    await expect.poll(hostFolders).toEqual([]);
  };

  test("a change of settings reloads the plugin, and then removal leaves nothing behind", async () => {
    await turnOff();
    const untouched = await web.call("traces");
    const config = {
      path: "/agents",
      token: "a-token-of-my-very-own",
      endpoint_file: "other.json",
    };
    web.patch([{ id: "dsh-bridge", config }]);
    const file = join(rig.dshHome, "other.json");
    await expect.poll(() => existsSync(file)).toBe(true);
    expect(existsSync(web.endpointFile)).toBe(false);
    expect(await web.call("traces")).not.toEqual(untouched);

    const headers = { authorization: `Bearer ${config.token}` };
    const server = { url: `${web.origin}/agents`, headers };
    const delegated = await (await McpClient.connect(rig, { server })).session();
    const [edited, shared] = [await web.editorSession(), await web.editorSession()];
    await shared.prompt("Hello.");
    const pagesTurn = await startPageTurn(shared.id);
    const [first, second] = [heldReply(), heldReply()];
    await delegated.send(rig.cue(first.reply), { wait: false });
    const answer = edited.prompt(rig.cue(second.reply));
    await Promise.all([first.begun, second.begun]);

    await turnOff();
    expect(await answer).toMatchObject({ stopReason: "cancelled" });
    await expect
      .poll(() => edited.prompt("Hello").catch(String))
      .toContain("No dsh with the bridge");
    expect(existsSync(file)).toBe(false);
    await expect.poll(() => web.call("traces")).toEqual(untouched);
    for (const { id } of [edited, delegated]) expect(await web.call("status", id)).toBe("closed");
    pagesTurn.finish();
    await expect.poll(() => web.endings(shared.id)).toEqual(["completed", "completed"]);
    await web.pageTurn(edited.id, "Still usable.");
    expect(await web.endings(edited.id)).toEqual(["aborted", "completed"]);
    expect(web.output).not.toContain("dsh-bridge:");
  });

  test("an idle session that the bridge has let go of is followed again", async () => {
    web.patch([{ id: "dsh-bridge", config: { release_seconds: 0, idle_seconds: 0 } }]);
    await expect.poll(() => existsSync(web.endpointFile)).toBe(true);
    const session = await web.editorSession();
    await session.prompt(rig.cue({ text: "One." }));
    await expect.poll(() => web.call("status", session.id)).toBe("closed");
    await web.call("prompt", session.id, rig.cue({ text: "Two." }));
    await expect.poll(() => session.text).toBe("One.Two.");
    await web.pageTurn(session.id, rig.cue({ text: "Three." }));
    await expect.poll(() => session.text).toBe("One.Two.Three.");
    await session.client.close();
    await turnOff();
  });

  test("dsh's own end takes the endpoint file and the socket with it", async () => {
    web.patch([]);
    await expect.poll(() => existsSync(web.endpointFile)).toBe(true);
    const editor = await web.editor();
    web.process.kill();
    await web.exited;
    await expect(editor.request("session/list", {})).rejects.toThrow('profile "web"');
    expect(existsSync(web.endpointFile)).toBe(false);
    expect(hostFolders()).toEqual([]);
  });
});
