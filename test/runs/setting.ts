import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { bash } from "../support/calls.ts";
import { heldReply, McpClient } from "../support/mcp-client.ts";
import { sharedRig } from "../support/rig.ts";

export const rig = await sharedRig();

export const contentOf = (file) =>
  existsSync(file) ? readFileSync(file, "utf8").trim() : undefined;

/** An MCP client on the same session. */
export const callerOn = async (session, options) =>
  (await McpClient.connect(rig, options)).on(session);

let jobs = 0;

/**
 * A background job that runs until `end` is called. The turn that it then wakes plays `replies`,
 * since dsh's notice quotes the command, and so the cue in it.
 */
export function waitingJob({ cwd }, ...replies) {
  const flag = `job-${++jobs}-ends`;
  const command = `until [ -e ${flag} ]; do sleep 0.03; done # ${rig.cue(...replies)}`;
  return {
    start: bash(command, { run_in_background: true }),
    end: () => writeFileSync(join(cwd, flag), ""),
  };
}

/** Leaves the agent in a turn that the editor's job woke. It goes on with `reply` after `finish`. */
export async function wokenTurn(editor, reply = {}, ...later) {
  const held = heldReply(reply);
  const job = waitingJob(editor, held.reply, ...later);
  await editor.prompt(rig.cue(job.start));
  job.end();
  await held.begun;
  return held;
}
