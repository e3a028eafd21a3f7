// Two editors and an MCP caller share one session, in a seeded random order of events.
import { existsSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bash } from "../support/calls.ts";
import { approve, heldReply } from "../support/mcp-client.ts";
import { scratchFolder } from "../support/rig.ts";
import { callerOn, contentOf, rig, waitingJob } from "./setting.ts";

const SEED = Number(process.env.DSH_BRIDGE_TEST_SEED ?? 13);
const NAMES = ["ann", "bob", "caller"];

const who = fc.constantFrom(...NAMES);
const steps = fc.array(
  fc.record({
    /** How the work begins: with a prompt, a prompt that leaves a job, or the end of the oldest job. */
    start: fc.constantFrom("prompt", "job", "wake"),
    client: who,
    /** What happens while the model is thinking, and who does it. */
    during: fc.subarray(["queue", "steer", "mode", "cancel"], { maxLength: 2 }),
    other: who,
    mode: fc.constantFrom("ask", "workspace-write"),
  }),
  { minLength: 14, maxLength: 14 },
);

async function editorNamed(name, folder, opened) {
  const client = await rig.connect({ env: { WHO: name } });
  const params = { additionalDirectories: [folder] };
  const session = opened
    ? await client.open(opened, "session/load", params)
    : await client.newSession({ cwd: scratchFolder(), ...params });
  session.answerWith("allow_once");
  const barrier = () => session.request("session/list");
  return {
    session,
    approvals: () => session.permissionRequests.map(({ toolCall }) => toolCall.rawInput.command),
    async send(text) {
      const answer = session.prompt(text);
      await barrier();
      return { isCancelled: async () => (await answer).stopReason === "cancelled" };
    },
    steer: (text) => session.request("_session/steering", { prompt: [{ type: "text", text }] }),
    cancel: () => (session.cancel(), barrier()),
    setMode: (mode) => session.set("mode", mode),
  };
}

async function callerNamed(name, opened) {
  const session = await callerOn(opened, { env: { WHO: name }, onForm: approve, era: "legacy" });
  return {
    session,
    approvals: () => session.client.forms.map(({ message }) => message),
    async send(text) {
      const { request_id } = await session.send(text, { wait: false });
      const result = () => session.call("wait", { request_id });
      return { result, isCancelled: async () => (await result()).finish_reason === "aborted" };
    },
    steer: (text) => session.send(text, { mode: "steer", wait: false }),
    cancel: () => session.call("stop_session"),
    setMode: (permission) => session.call("set_permission", { permission }),
  };
}

async function play(plan) {
  const folders = { ann: scratchFolder(), bob: scratchFolder() };
  const ann = await editorNamed("ann", folders.ann);
  const bob = await editorNamed("bob", folders.bob, ann.session);
  const clients = { ann, bob, caller: await callerNamed("caller", ann.session) };
  let jobs = [];
  const works = [];
  let mode = "workspace-write";

  /** A command that records whose variables it has, and which extra folders it can write. */
  function newWork(owner) {
    const id = `work-${works.length}.txt`;
    const probes = Object.values(folders).map((folder) => `touch ${folder}/${id}`);
    const command = bash(`${probes.join("; ")}; echo $WHO > ${id}`);
    const work = { id, owner, command, reply: `Reply to ${id}` };
    works.push(work);
    return work;
  }

  /** The caller's wait is also what carries approvals to its person. */
  async function untilQuiet() {
    while ((await clients.caller.session.status()) !== "idle") {
      await clients.caller.session.call("wait", { timeout_seconds: 1 });
    }
  }

  for (const { start, client, during, other, mode: nextMode } of plan) {
    const job = start === "wake" ? jobs.shift() : undefined;
    const work = job?.work ?? newWork(client);
    const held = job?.held ?? heldReply(work.command);
    const rest = [held.reply, { text: work.reply }];
    if (job) job.end();
    else if (start === "job") {
      const later = newWork(client);
      const woken = heldReply(later.command);
      const next = waitingJob(ann.session, woken.reply, { text: later.reply });
      jobs.push({ ...next, work: later, held: woken });
      await (await clients[client].send(rig.cue(next.start))).isCancelled();
    }
    if (!job) work.sent = await clients[client].send(rig.cue(...rest));
    await held.begun;

    const isCancelled = during.includes("cancel");
    if (during.includes("mode")) await clients[other].setMode((mode = nextMode));
    // It has no cue, so the turn's own script goes on.
    if (during.includes("steer")) await clients[other].steer("Carry on.");
    if (isCancelled) await clients[other].cancel();
    // A caller's stop also ends its own jobs, and nobody else's.
    if (isCancelled && other === "caller") jobs = jobs.filter((one) => one.work.owner !== other);
    Object.assign(work, { ran: !isCancelled, mode });
    if (during.includes("queue")) {
      const queued = Object.assign(newWork(other), { ran: true, mode });
      queued.sent = await clients[other].send(rig.cue(queued.command, { text: queued.reply }));
    }
    if (isCancelled && work.sent) await work.sent.isCancelled();
    held.finish();
    await untilQuiet();
  }

  for (const { id, owner, ran = false, mode: modeThen, sent, reply } of works) {
    const seen = {
      id,
      variables: contentOf(ann.session.path(id)),
      folders: Object.keys(folders).filter((name) => existsSync(join(folders[name], id))),
      asked: NAMES.filter((name) => clients[name].approvals().some((text) => text.includes(id))),
      isCancelled: await sent?.isCancelled(),
    };
    expect(seen).toEqual({
      id,
      variables: ran ? owner : undefined,
      folders: ran && owner in folders ? [owner] : [],
      asked: ran && modeThen === "ask" ? [owner] : [],
      isCancelled: sent && !ran,
    });
    if (ran && sent?.result) expect(await sent.result()).toMatchObject({ reply });
  }
}

test("each approval, variable, folder and result belongs to the right client", () =>
  // A failure prints its plan. Shrinking it would take a real session for each try.
  fc.assert(fc.asyncProperty(steps, play), { seed: SEED, numRuns: 1, endOnFailure: true }));
