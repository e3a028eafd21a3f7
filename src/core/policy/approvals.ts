import { readFile, stat } from "node:fs/promises";
import { relative } from "node:path";
import type { ToolCall } from "../../dsh/agent/supervisor.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { isWithin, resolveLinks } from "../../support/paths.ts";
import { plainText } from "../../support/plain-text.ts";
import { modeName } from "./modes.ts";
import type { Approval, FileChange, Reply } from "./requests.ts";
import { argumentOf, argumentText, pathOf, workdirOf } from "./tools.ts";

const LARGEST_FILE_SHOWN = 32 * 1024 * 1024;

const ALWAYS = "allow_always";

export interface ApprovalQuestion {
  call: ToolCall;
  /** dsh's reason for asking. */
  reason: string | undefined;
  /** The wider sandbox that this request is for. */
  access: string | undefined;
  cwd: string;
}

/** What one client has allowed in one session. dsh knows only "once", so lasting grants are kept here. */
export class Approvals {
  readonly #always = new Set<string>();
  /** `ask` mode and the sandbox may both ask about one call. Each has the access that the person saw. */
  readonly #approved = new WeakMap<ToolCall, string | undefined>();

  async decide(
    { call, reason, access, cwd }: ApprovalQuestion,
    ask: (approval: Approval) => Promise<Reply>,
  ): Promise<Reply> {
    const wasShown = this.#approved.has(call) && this.#approved.get(call) === access;
    const { key, scope } = await scopeOf(call, access, cwd);
    if (wasShown || this.#always.has(key)) return { kind: "allowed" };
    const reply = await ask({
      call,
      reason: argumentText(call.args.justification) || reason,
      access,
      change: await changeOf(call, cwd),
      offers: [{ id: ALWAYS, label: `Always allow ${scope}`, isLasting: true }],
    });
    if (reply.kind !== "allowed") return reply;
    if (reply.offer === ALWAYS) this.#always.add(key);
    this.#approved.set(call, access);
    return reply;
  }
}

/** `scope` says in words exactly what `key` matches. */
async function scopeOf(
  call: ToolCall,
  access: string | undefined,
  cwd: string,
): Promise<{ key: string; scope: string }> {
  const scoped = (what: string, ...identity: string[]) => ({
    key: JSON.stringify([access, ...identity]),
    scope: `${what}${access ? ` with ${modeName(access).toLowerCase()}` : ""} until you close this session`,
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
  // An edit keeps the file's line ends and byte order mark, so they are no part of its diff.
  const before = isShown ? await readFile(path, "utf8").then(plainText, () => null) : null;
  if (oldText === undefined) return { path, before, after: newText };
  if (!oldText || !before?.includes(oldText)) return { path, before: oldText, after: newText };
  const after = call.args.replace_all
    ? before.replaceAll(oldText, () => newText)
    : before.replace(oldText, () => newText);
  return { path, before, after };
}
