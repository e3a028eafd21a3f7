import type { ModelSelection } from "../../generated/events.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { resolveLinks } from "../../support/paths.ts";
import { checkExtraRoots, checkFolder } from "../session/folders.ts";
import { checkMode } from "../policy/modes.ts";
import { presetId } from "../session/settings.ts";
import type { Session } from "../session/session.ts";
import type { Caller } from "./caller.ts";
import { choicesIn, chooseModel, defaultMode, defaultPreset, type ModelOptions } from "./offer.ts";
import { checkFolders, projectOf } from "./project.ts";
import { findWorkspace } from "./registry.ts";

export interface SessionOptions extends ModelOptions {
  folder?: string;
  workspaceId?: string;
  extraRoots?: string[];
  preset?: string;
  mode?: string;
  registers?: boolean;
  isolates?: boolean;
}

/**
 * Checks everything first, so that a refusal leaves no session, copy or workspace behind.
 * `checkMore` is for what the first message needs.
 */
export async function startSession(
  caller: Caller,
  options: SessionOptions,
  checkMore?: (workspace: string, model: ModelSelection) => Promise<void>,
): Promise<Session> {
  const { bridge } = caller;
  const cwd = await resolveLinks(await folderOf(caller, options));
  const named = await checkExtraRoots("writable_roots", options.extraRoots);
  const extraRoots = await Promise.all(named.map(resolveLinks));
  const preset = presetId(options.preset ?? defaultPreset(caller));
  const mode = options.mode ?? defaultMode(caller);
  await checkMode(bridge.services.dsh, preset, mode);
  const { permission, isPlanning, asksFirst } = choicesIn(caller, mode);
  if (options.isolates && extraRoots.length > 0) {
    const message =
      "isolate cannot go with writable_roots, which it would not cover. Leave one out.";
    throw new BridgeError("invalid_params", message);
  }
  if ([cwd, ...extraRoots].some((folder) => bridge.copies.holds(folder))) {
    const message =
      "That folder is an isolated task's copy. Send a message to its session instead.";
    throw new BridgeError("permission_denied", message);
  }
  await checkFolders(caller, [cwd, ...extraRoots], permission);
  const model = await chooseModel(caller, options);
  await checkMore?.(cwd, model);

  // Plan mode alone would keep dsh's default level beneath it.
  const level = asksFirst ? mode : permission;
  const create = (folder: string) =>
    bridge.sessions.create(caller, { cwd: folder, extraRoots, preset, model, mode: level });
  const session = await (options.isolates ? bridge.copies.create(cwd, create) : create(cwd));
  caller.own(session);
  if (isPlanning) await session.settings.setMode(mode);
  const registers =
    options.workspaceId !== undefined || (options.registers ?? extraRoots.length === 0);
  if (registers && !options.isolates) await bridge.workspaces.attach(cwd, session.id);
  return session;
}

async function folderOf(caller: Caller, options: SessionOptions): Promise<string> {
  const { folder, workspaceId, extraRoots = [] } = options;
  if (workspaceId === undefined) {
    const workspace = folder ?? (await projectOf(caller));
    if (workspace !== undefined) return checkFolder("workspace", workspace);
    const message = "Your client has no project. Give workspace, the absolute path of a folder.";
    throw new BridgeError("workspace_required", message);
  }
  if (folder !== undefined) {
    throw new BridgeError("invalid_params", "Give workspace or workspace_id, and not both.");
  }
  if (extraRoots.length > 0) {
    throw new BridgeError("invalid_params", "writable_roots needs workspace, not workspace_id.");
  }
  const { path } = await findWorkspace(caller.bridge, workspaceId);
  return checkFolder("workspace_id's folder", path);
}
