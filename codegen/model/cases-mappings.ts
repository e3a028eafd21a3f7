import type { Fields, Step } from "../../src/commands/contract/steps.ts";
import type { SessionUpdate, ToolCallUpdate } from "../../src/generated/acp/types.gen.ts";
import { kebabCase } from "../lib/names.ts";
import { endingTable, toolTable } from "./mappings.ts";
import { updateKinds } from "./acp.ts";
import type { Draft } from "./cases-vocabulary.ts";
import { mappingTable } from "./events.ts";

export const mappingCases = (): Draft[] => [...updateCases(), ...toolCases(), ...endingCases()];

const inTurn = (steps: Step[]): Step[] => [{ prompt: "Go on." }, ...steps, { end: "end_turn" }];

/** One case for each different update that the mappings' examples give. */
function updateCases(): Draft[] {
  const drafts = new Map<string, Draft>();
  const counts = new Map<string, number>();
  for (const { event, examples } of mappingTable.data) {
    for (const { updates, capabilities = [] } of examples) {
      for (const update of updates) {
        if (drafts.has(JSON.stringify(update))) continue;
        const kind = String(update.sessionUpdate);
        const stem = `update/${kebabCase(kind)}/${kebabCase(event)}`;
        counts.set(stem, (counts.get(stem) ?? 0) + 1);
        const isForCapability = kind.startsWith("tool_call") || updateKinds[kind]?.needs;
        const needs = updateKinds[kind]?.needs ?? (isForCapability ? capabilities[0] : undefined);
        const view = viewOf(update as unknown as SessionUpdate);
        const steps = [
          ...cardFor(update as unknown as SessionUpdate),
          { update },
          ...(view ? [{ shows: view }] : [{ say: "Done." }, { shows: { answer: "Done." } }]),
        ];
        drafts.set(JSON.stringify(update), {
          id: counts.get(stem) === 1 ? stem : `${stem}-${counts.get(stem)}`,
          level: needs ? "if-advertised" : "should",
          needs,
          summary: `The \`${kind}\` that dsh's \`${event}\` becomes is shown.`,
          rule: "acp/prompt-turn#3-agent-reports-output",
          source: mappingTable.file,
          steps: kind === "user_message_chunk" ? steps : inTurn(steps),
        });
      }
    }
  }
  return [...drafts.values()];
}

/** Opens the card that an update presumes. */
function cardFor(update: SessionUpdate): Step[] {
  if (update.sessionUpdate !== "tool_call_update") return [];
  const { toolCallId, _meta } = update;
  const terminal = _meta && {
    kind: "execute",
    content: [{ type: "terminal", terminalId: toolCallId }],
    _meta: { terminal_info: { terminal_id: toolCallId } },
  };
  return [{ update: { sessionUpdate: "tool_call", toolCallId, title: "Work", ...terminal } }];
}

/** What one update makes a client show. A kind that is not here must only do no harm. */
function viewOf(update: SessionUpdate): Fields | undefined {
  const text = (update as { content?: { text?: string } }).content?.text;
  switch (update.sessionUpdate) {
    case "user_message_chunk":
      return { prompts: text };
    case "agent_message_chunk":
      return { answer: text };
    case "agent_thought_chunk":
      return { thought: text };
    case "tool_call":
    case "tool_call_update":
      return { cards: [cardOf(update)] };
    case "plan":
      if (update.entries.length === 0) return undefined;
      return { plan: update.entries.map(({ content, status }) => ({ content, status })) };
    case "plan_update":
      if (update.plan.type !== "items") return undefined;
      return viewOf({ sessionUpdate: "plan", entries: update.plan.entries });
    case "available_commands_update":
      return { commands: update.availableCommands.map(({ name }) => name) };
    case "current_mode_update":
      return { mode: update.currentModeId };
    case "config_option_update":
      return {
        options: update.configOptions.map(({ id, currentValue: value }) => ({ id, value })),
      };
    case "session_info_update":
      return { title: update.title };
    case "usage_update":
      return { usage: { used: update.used, size: update.size } };
    case "notice":
      return { notices: [update.title] };
    case "compaction_update":
      return { compactions: [update.status] };
    case "subagent_update":
      return { subagents: [update.title] };
    default:
      return undefined;
  }
}

function cardOf({ title, status, content, locations, _meta }: Partial<ToolCallUpdate>): Fields {
  const text = content?.find((item) => item.type === "content")?.content;
  const diffs = content?.flatMap(({ type, ...diff }) => (type === "diff" ? [diff] : []));
  const card = {
    title,
    status,
    locations,
    text: text?.type === "text" ? { $has: text.text } : undefined,
    diffs: diffs?.length ? diffs : undefined,
    terminal: _meta?.terminal_output?.data,
    exit: _meta?.terminal_exit?.exit_code ?? _meta?.terminal_exit?.signal,
  };
  return Object.fromEntries(Object.entries(card).filter(([, value]) => value != null));
}

function toolCases(): Draft[] {
  const { file, data } = toolTable;
  return [...data.tools, data.otherwise].flatMap(({ names, kind, verb, examples }) => {
    const { name: exampleName, args, card } = examples[0]!;
    return (names ?? [exampleName!]).map((name) => {
      const call = { toolCallId: "c1", name, title: verb ?? name, kind, rawInput: args, ...card };
      const shown = { ...cardOf(call as ToolCallUpdate), kind, status: "completed" };
      return {
        id: `tool/${kebabCase(name)}`,
        level: "should",
        summary: `The card of dsh's \`${name}\` tool is shown.`,
        rule: "acp/tool-calls#creating",
        source: file,
        steps: inTurn([
          { update: { sessionUpdate: "tool_call", status: "in_progress", ...call } },
          { update: { sessionUpdate: "tool_call_update", toolCallId: "c1", status: "completed" } },
          { shows: { cards: [shown] } },
        ]),
      };
    });
  });
}

function endingCases(): Draft[] {
  const { file, data } = endingTable;
  const reasons = new Set(
    Object.values(data.endings).flatMap(({ stopReason }) => stopReason ?? []),
  );
  return [...reasons].map((reason) => ({
    id: `stop-reason/${kebabCase(reason)}`,
    level: "must",
    summary: `A turn ends with \`${reason}\`.`,
    rule: "acp/prompt-turn#stop-reasons",
    source: file,
    steps: [{ prompt: "Go on." }, { end: reason }, { shows: { turn: reason } }],
  }));
}
