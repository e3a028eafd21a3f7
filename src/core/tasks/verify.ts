import { stripVTControlCharacters } from "node:util";
import { runInShell, type ShellResult } from "../../dsh/agent/run-command.ts";
import type { BridgeVerdictData } from "../../generated/events.gen.ts";
import { messageOf } from "../../support/errors.ts";
import { tail } from "../../support/text.ts";
import type { Run } from "../run/run.ts";
import type { Session } from "../session/session.ts";

export type Verified = NonNullable<BridgeVerdictData["verified"]>;
type Finding = Pick<Verified, "exitCode" | "output" | "isBlocked">;

/** Tests that wait for changes to files never end by themselves. */
const LIMIT_MINUTES = 30;
const LONGEST_OUTPUT = 2000;

export const notRun = (why: string): Finding => ({
  exitCode: null,
  output: `It did not run to its end: ${why}`,
  isBlocked: false,
});

/** Runs a caller's check as if the agent had: the mode, the approvals and the checkpoints all apply. */
export async function runCheck(
  session: Session,
  run: Run,
  callId: string,
  command: string,
): Promise<Finding> {
  const { agent, cwd } = session;
  const args = { command, workdir: cwd, description: "Check the work, as the caller asked" };
  const made = { callId, name: "bash", args };
  const late = new AbortController();
  const signal = AbortSignal.any([run.signal, late.signal]);
  const timer = setTimeout(() => late.abort(), LIMIT_MINUTES * 60_000);
  const work = async (stopped: AbortSignal): Promise<Finding> => {
    const result = await runInShell(agent!.raw, command, cwd, stopped);
    const output = outputOf(result);
    if (!stopped.aborted) return { exitCode: result.exitCode, output, isBlocked: result.isBlocked };
    if (!signal.aborted) return notRun(`${messageOf(stopped.reason)}\n${output}`.trimEnd());
    const why = late.signal.aborted ? `it took over ${LIMIT_MINUTES} minutes` : "it was stopped";
    return notRun(`${why}.\n${output}`.trimEnd());
  };
  try {
    const finding = agent && (await session.makeCall(run, made, signal, work));
    return finding ?? notRun("it was not allowed.");
  } catch (error) {
    return notRun(signal.aborted ? "it was stopped." : messageOf(error));
  } finally {
    clearTimeout(timer);
  }
}

/** The end of each stream, since a test runner may put the cause on one and noise on the other. */
function outputOf({ stdout, stderr }: ShellResult): string {
  const [out = "", err = ""] = [stdout, stderr].map((text) =>
    stripVTControlCharacters(text).trim(),
  );
  const errRoom = Math.min(err.length, Math.max(LONGEST_OUTPUT / 2, LONGEST_OUTPUT - out.length));
  return [tail(out, LONGEST_OUTPUT - errRoom), tail(err, errRoom)].filter(Boolean).join("\n");
}
