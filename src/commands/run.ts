import type { RunOptions } from "../generated/command-options.gen.ts";
import type { TaskArguments, WaitOutput } from "../generated/mcp/types.gen.ts";
import { messageOf } from "../support/errors.ts";
import { exitCodeFor, STOP_SIGNALS } from "../support/processes.ts";
import { answersTo } from "./tasks/person.ts";
import { readReady, showProgress } from "./tasks/progress.ts";
import { failureOf, summaryOf } from "./tasks/report.ts";
import { taskOf } from "./tasks/request.ts";
import { applyTask } from "./tasks/settle.ts";
import { printable, say } from "./tasks/terminal.ts";
import { withTools, type CallTool } from "./tasks/tools.ts";

export async function run(options: RunOptions): Promise<number> {
  const task = await taskOf(options);
  return withTools(options.settings, async (call) => {
    const { session_id, request_id, cursor } = await start(call, task, options);
    const interruption = stopOnSignal(call, session_id);
    const endProgress = options.quiet ? undefined : showProgress(call, session_id, cursor);
    const target = { session_id, request_id, include_jobs: options.waitForJobs };
    const result = await collect(call, target, interruption);
    await endProgress?.();

    if (!options.quiet) summaryOf(result).forEach(say);
    const isApplying = options.apply && result.ok && !interruption.aborted;
    const merge = isApplying ? await applyTask(call, session_id).catch(notApplied) : undefined;
    if (merge?.applied) result.isolation!.state = "applied";
    print(options.json ? { ...result, conflicts: merge?.conflicts } : resultOf(result, options));
    if (!result.ok) say(failureOf(result));
    if (result.isolation?.state === "unapplied") {
      const commands = ["apply", "discard"].map((verb) => `  dsh-bridge ${verb} ${session_id}`);
      say(
        [`The work is in ${result.isolation.copy}. Settle it with one of:`, ...commands].join("\n"),
      );
    }
    if (interruption.aborted) return interruption.reason as number;
    return result.ok && merge?.applied !== false ? 0 : 1;
  });
}

/** The work is done by then, so its result is printed all the same. */
function notApplied(error: unknown) {
  say(messageOf(error));
  return { applied: false, conflicts: undefined };
}

/** `cursor` is where this task's steps begin. */
async function start(call: CallTool, task: Partial<TaskArguments>, options: RunOptions) {
  const { session: session_id, isolate, title, settings } = options;
  if (session_id === undefined) {
    const started = await call("dsh_run", { ...task, workspace: process.cwd(), isolate, title });
    return { ...started, cursor: undefined };
  }
  const { model, provider, permission_mode: permission } = settings;
  if (model) await call("dsh_set_model", { session_id, model, provider });
  if (permission) await call("dsh_set_permission", { session_id, permission });
  const cursor = await readReady(call, session_id);
  return { ...(await call("dsh_send_message", { ...task, session_id })), cursor };
}

/** The first signal stops the work, which is then reported. A second ends the command at once. */
function stopOnSignal(call: CallTool, session_id: string): AbortSignal {
  const interruption = new AbortController();
  for (const signal of STOP_SIGNALS) {
    process.once(signal, () => {
      interruption.abort(exitCodeFor(signal));
      call("dsh_stop_client_sessions", {}).catch(() => say(`Session ${session_id} may still run.`));
    });
  }
  return interruption.signal;
}

async function collect(call: CallTool, target: object, signal: AbortSignal): Promise<WaitOutput> {
  let result = await call("dsh_wait", target);
  while (result.pending) {
    for (const batch of result.pending_questions.filter(({ answerable }) => answerable)) {
      const answers = await answersTo(batch, signal).catch(() => undefined);
      const answer = { session_id: result.session_id, call_id: batch.call_id, answers };
      if (answers) await call("dsh_answer_question", answer);
    }
    result = await call("dsh_wait", target);
  }
  for (let reply_offset = result.next_reply_offset; reply_offset !== undefined;) {
    const page = await call("dsh_wait", { ...target, reply_offset });
    result = {
      ...page,
      notices: result.notices,
      reply: `${result.reply!.slice(0, reply_offset)}${page.reply}`,
    };
    reply_offset = page.next_reply_offset;
  }
  return result;
}

const resultOf = ({ output, reply }: WaitOutput, { outputSchema }: RunOptions): unknown =>
  outputSchema === undefined ? reply : output === undefined ? "" : JSON.stringify(output);

function print(result: unknown): void {
  const text = typeof result === "string" ? result : JSON.stringify(result);
  if (text) console.log(process.stdout.isTTY ? printable(text) : text);
}
