import type { Caller } from "../../../core/delegation/caller.ts";
import type { Spoken } from "../../../core/delegation/messages.ts";
import { permissionOf } from "../../../core/delegation/offer.ts";
import { workspaceOf } from "../../../core/delegation/registry.ts";
import type { SessionOptions } from "../../../core/delegation/start.ts";
import type { Session } from "../../../core/session/session.ts";
import type { ModelSelection } from "../../../generated/events.gen.ts";
import type {
  Message,
  ModelChoice,
  SessionArguments,
  SessionFacts,
} from "../../../generated/mcp/types.gen.ts";
import { isoTime } from "./turn.ts";

/** MCP's `mode` is dsh's preset, and its `permission` is what editors call the mode. */
export const optionsOf = (input: SessionArguments): SessionOptions => ({
  folder: input.workspace,
  workspaceId: input.workspace_id,
  extraRoots: input.writable_roots,
  registers: input.register_workspace,
  preset: input.mode,
  mode: input.permission,
  model: input.model,
  provider: input.provider,
  effort: input.reasoning_effort,
});

export async function modelChoice(
  { bridge }: Caller,
  selection: ModelSelection,
): Promise<ModelChoice> {
  const { provider, model, reasoningEffort } = selection;
  const effort =
    reasoningEffort ?? (await bridge.models.describe(selection)).reasoning?.defaultEffort;
  return { provider, model, reasoning_effort: effort ?? null };
}

export async function sessionFacts(
  caller: Caller,
  { id, cwd, settings }: Session,
): Promise<SessionFacts> {
  const { choices } = settings;
  const workspace = await workspaceOf(caller.bridge, id);
  return {
    session_id: id,
    workspace_id: workspace?.id ?? null,
    workspace: cwd,
    sandbox_root: cwd,
    writable_roots: choices.extraRoots,
    registered_workspace: workspace !== undefined,
    sandbox_scope: choices.extraRoots.length > 0 ? "exact" : "workspace",
    mode: choices.preset,
    agent_preset: choices.preset,
    model: await modelChoice(caller, choices.model),
    permission: permissionOf(caller, choices),
  };
}

export const messageView = ({ role, seq, time, text, id, nextOffset }: Spoken): Message => ({
  role,
  seq,
  time: isoTime(time),
  text,
  request_id: id,
  next_text_offset: nextOffset,
});
