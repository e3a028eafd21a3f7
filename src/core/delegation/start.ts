import { existsSync } from "node:fs";
import { mkdir, rmdir } from "node:fs/promises";
import { dirname } from "node:path";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { resolveLinks } from "../../support/paths.ts";
import { clip } from "../../support/text.ts";
import { checkAbsolute, checkExtraRoots, checkFolder } from "../session/folders.ts";
import { checkMode } from "../policy/modes.ts";
import { presetId } from "../session/settings.ts";
import type { Session } from "../session/session.ts";
import type { Caller } from "./caller.ts";
import { choicesIn, chooseModel, defaultMode, defaultPreset, type ModelOptions } from "./offer.ts";
import { findWorkspace } from "./registry.ts";

export interface SessionOptions extends ModelOptions {
  folder?: string;
  workspaceId?: string;
  extraRoots?: string[];
  preset?: string;
  mode?: string;
  registers?: boolean;
}

/** Checks everything first, so that a refusal leaves no session, folder or workspace behind. */
export async function startSession(
  caller: Caller,
  options: SessionOptions,
  firstMessage = "",
): Promise<Session> {
  const { bridge, ceiling } = caller;
  const cwd = await resolveLinks(await folderOf(caller, options));
  const named = await checkExtraRoots("writable_roots", options.extraRoots);
  const extraRoots = await Promise.all(named.map(resolveLinks));
  const preset = presetId(options.preset ?? defaultPreset(caller));
  const mode = options.mode ?? defaultMode(caller);
  await checkMode(bridge.services.dsh, preset, mode);
  const { permission, isPlanning, asksFirst } = choicesIn(caller, mode);
  ceiling.check(permission, [cwd, ...extraRoots]);
  ceiling.checkMessage(firstMessage, [cwd, ...extraRoots]);
  const model = await chooseModel(caller, options);

  if (existsSync(cwd)) await checkFolder("workspace", cwd);
  else await makeFolder(caller, cwd);
  // Plan mode alone would keep dsh's default level beneath it.
  const level = asksFirst ? mode : permission;
  const session = await bridge.sessions.create(caller, {
    cwd,
    extraRoots,
    preset,
    model,
    mode: level,
  });
  caller.own(session);
  if (isPlanning) await session.settings.setMode(mode);
  if (options.workspaceId !== undefined || (options.registers ?? extraRoots.length === 0)) {
    await bridge.workspaces.attach(cwd, session.id);
  }
  return session;
}

async function folderOf({ bridge }: Caller, options: SessionOptions): Promise<string> {
  const { folder, workspaceId, extraRoots = [] } = options;
  if (workspaceId === undefined) {
    if (folder !== undefined) return checkAbsolute("workspace", folder);
    const message = "Give workspace, the absolute path of a folder, or workspace_id.";
    throw new BridgeError("workspace_required", message);
  }
  if (folder !== undefined) {
    throw new BridgeError("invalid_params", "Give workspace or workspace_id, and not both.");
  }
  if (extraRoots.length > 0) {
    throw new BridgeError("invalid_params", "writable_roots needs workspace, not workspace_id.");
  }
  return checkFolder("workspace_id's folder", (await findWorkspace(bridge, workspaceId)).path);
}

async function makeFolder({ ceiling }: Caller, folder: string): Promise<void> {
  ceiling.check(
    "workspace-write",
    [folder],
    "The workspace does not exist, and making it is a write.",
  );
  const missing: string[] = [];
  for (let path = folder; !existsSync(path) && path !== dirname(path); path = dirname(path)) {
    missing.push(path);
  }
  await mkdir(folder, { recursive: true }).catch(async (error: unknown) => {
    // It may have made some of the parents.
    for (const path of missing) await rmdir(path).catch(() => undefined);
    const message = `workspace cannot be created (${clip(messageOf(error), 300)}). Name another folder.`;
    throw new BridgeError("invalid_params", message);
  });
}
