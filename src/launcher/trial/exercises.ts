// The ordinary work that a dsh has to do in its trial. A release can boot cleanly and still fail every turn.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { oneLine } from "../../support/text.ts";
import { anotherModel } from "../rehearsal/acp-turn.ts";
import { checkModel } from "../rehearsal/checks.ts";
import { insist, shellCall } from "../rehearsal/story.ts";
import { resultsIn, type Examiner } from "./examiner.ts";

/** Without a sandbox no dsh can run a command, which `doctor` reports. That is no fault of this one. */
const NO_SANDBOX = /no sandbox backend is usable|SANDBOX_UNAVAILABLE|bubblewrap/i;

/** Comes first, since the others learn from it which tools there are. */
export async function turnWithTools(examiner: Examiner): Promise<void> {
  const { agent, stage } = examiner;
  const place = { cwd: stage.project };
  const { sessionId, configOptions } = await agent.request("session/new", {
    ...place,
    mcpServers: [],
  });
  const { value } = anotherModel(configOptions ?? []);
  await agent.request("session/set_config_option", { sessionId, configId: "model", value });

  const turn = await examiner.play(sessionId, [
    { calls: [{ name: "write", input: { file_path: "note.txt", content: "A pin.\n" } }] },
    {
      calls: [
        { name: "edit", input: { file_path: "note.txt", old_string: "pin", new_string: "needle" } },
      ],
    },
    { calls: [{ name: "read", input: { file_path: "note.txt" } }, shellCall("echo 1 > ran.txt")] },
    { calls: [{ name: "grep", input: { pattern: "need.e" } }] },
    { text: ["All ", "done."] },
  ]);
  const results = resultsIn(turn);
  const gave = `The tools gave: ${oneLine(results, 400)}`;
  insist(turn.stopReason === "end_turn", `The turn ended with ${turn.stopReason}.`);
  insist(existsSync(join(stage.project, "note.txt")), `No file was written. ${gave}`);
  insist(results.split("A needle.").length > 2, `The file was not edited, read and found. ${gave}`);
  insist(
    existsSync(join(stage.project, "ran.txt")) || NO_SANDBOX.test(results),
    `The command did not run. ${gave}`,
  );
  insist(turn.text.endsWith("All done."), "The answer did not arrive.");
  checkModel(turn, value);

  await agent.request("session/close", { sessionId });
  const { sessions } = await agent.request("session/list", {});
  insist(
    sessions.some((listed) => listed.sessionId === sessionId),
    "The session is not listed.",
  );
  const replay = examiner.watch(sessionId);
  await agent.request("session/load", { sessionId, ...place, mcpServers: [] });
  const again = await examiner.play(sessionId, [{ text: "Still here." }]);
  insist(
    (replay.text + again.text).includes("All done."),
    "The stored session did not load whole.",
  );
  insist(resultsIn(again).includes("A needle."), "The stored session did not go on where it was.");
}

export async function slashCommand(examiner: Examiner): Promise<void> {
  const { text } = await examiner.prompt(await examiner.session(), "/goal");
  insist(/goal/i.test(text), `/goal gave ${oneLine(text, 200) || "nothing"}.`);
}

export async function subagentAndCancel(examiner: Examiner): Promise<void> {
  const sessionId = await examiner.session();
  const delegate = (prompt: string) => ({
    calls: [examiner.call("subagent", { description: "Help", prompt })],
  });

  let stuck = examiner.script([]);
  const hasBegun = new Promise((onDelta) => {
    stuck = examiner.script([{ text: "Thinking", onDelta, ending: "hang" }]);
  });
  const first = examiner.play(sessionId, [delegate(stuck.cue)]);
  await Promise.race([hasBegun, first]);
  insist(stuck.requests.length > 0, "No subagent started, or the prompt did not wait for it.");
  await examiner.agent.notify("session/cancel", { sessionId });
  const { stopReason } = await first;
  insist(stopReason === "cancelled", `The cancelled turn ended with ${stopReason}.`);

  // This one ends only if the first was really stopped, and starts only if that did not close the session to subagents.
  const helper = examiner.script([{ text: ["The ", "report."], paceMs: 50 }]);
  const second = await examiner.play(sessionId, [delegate(helper.cue)]);
  insist(
    helper.requests.length > 0,
    `No subagent started after a cancel: ${oneLine(resultsIn(second), 300)}`,
  );
  const heard = JSON.stringify(second.requests.at(-1)?.messages);
  insist(heard.includes("The report."), "The prompt ended before the subagent's report was read.");
}
