// A session's history as lines for a person to follow.
import { relative } from "node:path";
import type { Block, SessionEvent } from "../../generated/events.gen.ts";
import { endingSpec } from "../../generated/mappings/endings.gen.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { isWithin } from "../../support/paths.ts";
import { clip, oneLine } from "../../support/text.ts";
import { exitOf, FINAL_EXIT_MARKER } from "../feed/exits.ts";
import { textOf } from "../feed/turn.ts";
import { argumentOf, parseArguments } from "../policy/tools.ts";
import type { Session } from "../session/session.ts";

const LONGEST_STEP = 4000;
const LONGEST_LINE = 300;

export interface Step {
  kind: "user" | "assistant" | "call" | "failure" | "check" | "end";
  text: string;
  subagent?: string;
}

/**
 * How many of each agent's events have been read, by its id; the session's own agent has "". One
 * number would not do: a stored history puts a subagent's events together, and a live one mixes them.
 */
export type ReadCounts = Record<string, number>;

const READ_TYPES = new Set([
  "user/message",
  "assistant/message",
  "tool/call",
  "tool/ptc-dispatch-start",
  "tool/result",
  "tool/ptc-dispatch",
  "bridge/denial",
  "bridge/verdict",
  "turn/end",
]);

/** The steps after `from`, or else since the latest message, as far as they fit `room` characters. */
export async function readSteps(session: Session, from: ReadCounts | undefined, room: number) {
  const history = await session.history();
  /** A message that a client sent, and not one by which a failed check went back to dsh. */
  const isPrompt = ({ type, data }: SessionEvent): boolean =>
    type === "user/message" &&
    data.source.kind === "user" &&
    !session.ledger.turnOfMessage(data.id)?.verdict.isRetry;
  const start = from ? 0 : history.findLastIndex(isPrompt);
  const position: ReadCounts = {};
  const steps: Step[] = [];
  for (const [index, outer] of history.entries()) {
    let [event, agent] = [outer, ""];
    while (event.type === "bridge/child") [event, agent] = [event.data.event, event.data.childId];
    if (!READ_TYPES.has(event.type)) continue;
    const read = position[agent] ?? 0;
    const step = index >= start && read >= (from?.[agent] ?? 0) && stepOf(event, session.cwd);
    if (step && (step.kind !== "user" || (!agent && isPrompt(event)))) {
      room -= step.text.length + 100;
      if (room < 0 && steps.length > 0) {
        return { steps, position: furthest(position, from), hasMore: true };
      }
      steps.push(agent ? { ...step, subagent: agent } : step);
    }
    position[agent] = read + 1;
  }
  return { steps, position, hasMore: false };
}

function furthest(reached: ReadCounts, from: ReadCounts = {}): ReadCounts {
  const earlier = Object.entries(from).filter(([agent, count]) => count > (reached[agent] ?? 0));
  return { ...reached, ...Object.fromEntries(earlier) };
}

function stepOf(event: SessionEvent, cwd: string): Step | undefined {
  const { type, data } = event;
  switch (type) {
    case "user/message":
      return message("user", data.content);
    case "assistant/message":
      return message("assistant", data.message.content);
    case "tool/call":
      return callStep(data.name, parseArguments(data.arguments), cwd);
    case "tool/ptc-dispatch-start":
      return callStep(data.name, Object(data.arguments) as Record<string, unknown>, cwd);
    case "tool/result":
      return failureStep(data.message);
    case "tool/ptc-dispatch":
      return failureStep(data);
    case "bridge/denial":
      return { kind: "failure", text: oneLine(data.reason, LONGEST_LINE) };
    case "bridge/verdict": {
      if (!data.verified?.attempts) return undefined;
      const { command, ok } = data.verified;
      return {
        kind: "check",
        text: `${oneLine(command, LONGEST_LINE)} ${ok ? "passed" : "failed"}`,
      };
    }
    case "turn/end": {
      const { kind = "aborted", error } = data.reason ?? {};
      const text = oneLine(`${endingSpec(kind).summary} ${error?.message ?? ""}`, LONGEST_LINE);
      return kind === "completed" ? undefined : { kind: "end", text };
    }
    default:
      return undefined;
  }
}

function message(kind: Step["kind"], content: Block[]): Step | undefined {
  const text = clip(textOf(content).trim(), LONGEST_STEP);
  return text ? { kind, text } : undefined;
}

function callStep(name: string, args: Record<string, unknown>, cwd: string): Step {
  const call = { callId: "", name, args };
  const given = argumentOf(call, "subject") ?? "";
  const subject = given.startsWith(cwd) && isWithin(cwd, given) ? relative(cwd, given) : given;
  const verb = toolSpec(name).verb ?? (subject ? "" : name);
  return { kind: "call", text: oneLine(`${verb} ${subject}`, LONGEST_LINE) };
}

function failureStep({
  content,
  isError,
}: {
  content: Block[];
  isError?: boolean;
}): Step | undefined {
  const text = textOf(content);
  if (isError) return { kind: "failure", text: oneLine(text, LONGEST_LINE) };
  const marker = FINAL_EXIT_MARKER.exec(text.slice(-2000));
  const { code, signal } = marker ? exitOf(marker) : { code: 0, signal: null };
  return code === 0
    ? undefined
    : { kind: "failure", text: signal ? `Ended by ${signal}` : `Exit code ${code}` };
}
