import { readFile, stat } from "node:fs/promises";
import { relative } from "node:path";
import type { ApprovalOutcome, ToolCall } from "../../dsh/agent/owner.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { isWithin, resolveLinks } from "../../support/paths.ts";
import type { Approval, Decision, FileChange } from "../run/client.ts";
import { accessOf, argumentOf, argumentText, pathOf, workdirOf } from "./tools.ts";

const LARGEST_FILE_SHOWN = 32 * 1024 * 1024;

/** One session's approvals. dsh knows only "once", so what the user always allows is kept here. */
export class Approvals {
  readonly #always = new Set<string>();
  /** `ask` mode and the sandbox may both ask about one call. The user saw all of it the first time. */
  readonly #approved = new WeakSet<ToolCall>();

  async decide(
    call: ToolCall,
    reason: string | undefined,
    cwd: string,
    consult: (approval: Approval) => Promise<Decision | undefined>,
  ): Promise<ApprovalOutcome> {
    if (this.#approved.has(call)) return "allowed-once";
    const { key, scope } = await scopeOf(call, cwd);
    if (this.#always.has(key)) return "allowed-once";
    const decision = await consult({
      call,
      reason: argumentText(call.args.justification) || reason,
      access: accessOf(call),
      change: await changeOf(call, cwd),
      scope,
    });
    if (decision === undefined) return "unavailable";
    if (decision === "reject") return "rejected";
    if (decision === "cancel") return "cancelled";
    if (decision === "always") this.#always.add(key);
    this.#approved.add(call);
    return "allowed-once";
  }
}

/** `scope` says in words exactly what `key` matches. */
async function scopeOf(call: ToolCall, cwd: string): Promise<{ key: string; scope: string }> {
  const access = accessOf(call);
  const scoped = (what: string, ...identity: string[]) => ({
    key: JSON.stringify([access, ...identity]),
    scope: `${what}${access ? ` with ${access}` : ""} in this session`,
  });
  const command = argumentOf(call, "command");
  if (command !== undefined) {
    return scoped("this exact command", call.name, command, workdirOf(call, cwd));
  }
  const path = toolSpec(call.name).effect === "edit" ? pathOf(call, cwd) : undefined;
  if (path === undefined) return scoped(call.name, call.name);
  // A link that is later pointed elsewhere is another file.
  const file = await resolveLinks(path);
  return scoped(`edits to ${isWithin(cwd, file) ? relative(cwd, file) : file}`, "", file);
}

/** The file as it is on disk, and as the call would leave it. */
async function changeOf(call: ToolCall, cwd: string): Promise<FileChange | undefined> {
  const path = pathOf(call, cwd);
  const oldText = argumentOf(call, "oldText");
  const newText = argumentOf(call, "newText");
  if (path === undefined || newText === undefined) return undefined;
  const file = await stat(path).catch(() => undefined);
  const isShown = file?.isFile() && file.size <= LARGEST_FILE_SHOWN;
  const before = isShown ? await readFile(path, "utf8").catch(() => null) : null;
  if (oldText === undefined) return { path, before, after: newText };
  if (!oldText || !before?.includes(oldText)) return { path, before: oldText, after: newText };
  const after = call.args.replace_all
    ? before.replaceAll(oldText, () => newText)
    : before.replace(oldText, () => newText);
  return { path, before, after };
}
