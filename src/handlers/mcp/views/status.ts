import type { Caller } from "../../../core/delegation/caller.ts";
import {
  lastEndedTurn,
  latestMessageWork,
  verdictOf,
  workOfTurn,
} from "../../../core/delegation/work.ts";
import type { Message } from "../../../core/run/prompts.ts";
import type { Session } from "../../../core/session/session.ts";
import { textOf } from "../../../core/feed/turn.ts";
import type {
  Batch,
  Liveness,
  Queue,
  SessionStatus,
  TurnSummary,
} from "../../../generated/mcp/types.gen.ts";
import { oneLine } from "../../../support/text.ts";
import { jobsOf } from "./jobs.ts";
import { activeTools, isoTime, timeOrNull, turnSummary } from "./turn.ts";

const MOST_QUEUED_SHOWN = 20;
const MOST_ACTIVITIES = 5;

/** `session` is undefined for one that is only on disk. */
export function liveness(caller: Caller, id: string, session: Session | undefined): Liveness {
  const questions = session?.questions.open.length ?? 0;
  const running = Boolean(session?.isRunning || session?.turnElsewhere);
  const isReady = session !== undefined && (session.isLive || !session.isStored);
  return {
    session_id: id,
    status: questions > 0 ? "waiting_for_answer" : running ? "running" : isReady ? "idle" : "cold",
    running,
    waiting_for_answer: questions > 0,
    waiting_for_approval: session !== undefined && caller.consents.isWaiting(session),
    pending_question_count: questions,
    open_question_count: questions,
  };
}

export function lastTurn(session: Session): TurnSummary | null {
  const turn = lastEndedTurn(session);
  return turn ? turnSummary(workOfTurn(session, turn)) : null;
}

export function batches({ questions }: Session): Batch[] {
  return questions.open.map((batch) => ({
    call_id: batch.id,
    state: "open",
    answerable: batch.resolve !== undefined,
    questions: batch.questions.map(
      ({ id, header, question, detail, multiSelect, options = [] }) => ({
        id,
        header,
        question,
        detail,
        multi_select: multiSelect ?? false,
        options: options.map(({ label, description }, index) => ({
          id: label,
          index,
          label,
          description,
        })),
      }),
    ),
  }));
}

export function queueOf({ prompts: { waiting, steering } }: Session): Queue {
  const view =
    (mode: "queue" | "steer") =>
    ({ id, client, parts, sentAt }: Message) => ({
      target: mode === "queue" ? ("next_turn" as const) : ("next_step" as const),
      message_id: id,
      request_id: id,
      source: "user",
      via: client.protocol === "mcp" ? "dsh_send_message" : client.protocol,
      sent_at: isoTime(sentAt),
      mode,
      preview: oneLine(textOf(parts), 200),
    });
  return {
    next_turn: waiting.length,
    next_step: steering.length,
    total: waiting.length + steering.length,
    messages: [...steering.map(view("steer")), ...waiting.map(view("queue"))].slice(
      0,
      MOST_QUEUED_SHOWN,
    ),
  };
}

const seconds = (ms: number) => `${Math.round(ms / 1000)} s`;

export function summaryOf(caller: Caller, session: Session): string {
  const { status, running, waiting_for_approval } = liveness(caller, session.id, session);
  const { preset, model } = session.settings.choices;
  const { turns, lastEvent } = session.ledger;
  const turn = turns.at(-1);
  const tool = activeTools(turn).at(-1);
  const command =
    turn && (running || session.jobs.running.length > 0)
      ? session.ledger.commands.of([turn]).last.at(-1)
      : undefined;
  const jobs = jobsOf(session).length;
  const queued = session.prompts.waiting.length + session.prompts.steering.length;
  return [
    waiting_for_approval ? "waiting for approval" : status.replaceAll("_", " "),
    preset,
    model.reasoningEffort ? `${model.model} (${model.reasoningEffort})` : model.model,
    queued > 0 && `${queued} queued`,
    tool && `in ${tool.name} for ${seconds(tool.elapsed_ms)}`,
    running && turn?.ending && session.agent?.isWorking && "waiting for a subagent",
    running &&
      turn?.ending &&
      !session.agent?.isWorking &&
      verdictOf(latestMessageWork(session)).verified &&
      "running verify",
    command &&
      `${command.state === "running" ? "running" : "last ran"} ${oneLine(command.command, 80)}`,
    turn && !turn.ending && `tool calls this turn: ${turn.toolCalls}`,
    !running && turn?.ending && `last turn: ${turn.ending.kind}`,
    jobs > 0 && `background jobs: ${jobs}`,
    lastEvent && `last event ${seconds(Date.now() - lastEvent.time)} ago`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export async function sessionStatus(caller: Caller, session: Session): Promise<SessionStatus> {
  const archived = (await caller.bridge.workspaces.archived()).has(session.id);
  const { turns, lastEvent } = session.ledger;
  const turn = turns.at(-1);
  const tools = activeTools(turn);
  const live = liveness(caller, session.id, session);
  const latest = {
    last_event_at: timeOrNull(lastEvent?.time),
    last_event_type: lastEvent?.type ?? null,
  };
  return {
    summary: summaryOf(caller, session) + (archived ? " · archived" : ""),
    ...live,
    archived,
    ...latest,
    activity: {
      turn: turn?.number ?? null,
      open: turn !== undefined && turn !== lastEndedTurn(session),
      running: live.running,
      started_at: timeOrNull(turn?.startedAt),
      elapsed_ms: turn ? (turn.endedAt ?? Date.now()) - turn.startedAt : null,
      tool_calls: turn?.toolCalls ?? 0,
      tool_errors: turn?.toolErrors ?? 0,
      current_tool: tools.at(-1)?.name ?? null,
      active_tools: tools,
      ...latest,
      last_event_age_ms: lastEvent ? Date.now() - lastEvent.time : null,
    },
    queue: queueOf(session),
    jobs: jobsOf(session),
    last_turn: lastTurn(session),
  };
}

/** What some sessions that are at work are doing. */
export function activityOf(caller: Caller, working: { session: Session }[]): string {
  if (working.length === 1) return summaryOf(caller, working[0]!.session);
  return working
    .slice(0, MOST_ACTIVITIES)
    .map(
      ({ session }) =>
        `${oneLine(session.ledger.title ?? session.id, 40)}: ${summaryOf(caller, session)}`,
    )
    .join("\n");
}
