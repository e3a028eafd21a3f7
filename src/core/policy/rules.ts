// What "always allow" can cover.
import { relative } from "node:path";
import type { ToolCall } from "../../dsh/agent/supervisor.ts";
import { targetOf } from "../../dsh/sandbox/disk.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import type { Rule } from "../../generated/stored/project-rules.gen.ts";
import { isWithin } from "../../support/paths.ts";
import type { ShellWord } from "../../support/shell.ts";
import { oneLine } from "../../support/text.ts";
import { modeName } from "./modes.ts";
import { prefixOf, startsWith } from "./prefixes.ts";
import { argumentOf, pathOf, workdirOf } from "./tools.ts";

export type { Rule };

/** A call, as far as rules can tell calls apart. */
export interface Subject {
  tool: string;
  /** The wider sandbox that it asks for. */
  access: string | undefined;
  command?: { text: string; folder: string; words: ShellWord[] | undefined };
  /** The real path that it edits. A link that is later pointed elsewhere is another file. */
  file?: string;
  /** Whether the file, or the command's folder, is in the workspace. */
  isInside: boolean;
}

/** `roots` are real paths, the session's own first. */
export async function subjectOf(
  call: ToolCall,
  access: string | undefined,
  cwd: string,
  roots: string[],
): Promise<Subject> {
  const isInside = (path: string) => roots.some((root) => isWithin(root, path));
  const { effect } = toolSpec(call.name);
  const text = argumentOf(call, "command");
  if (text !== undefined) {
    const folder = targetOf(workdirOf(call, cwd));
    // PowerShell, JavaScript and patches are not bash.
    const words =
      call.name === "bash"
        ? (await import("../../support/shell.ts")).plainCommand(text)
        : undefined;
    const command = { text, words, folder: relative(roots[0] ?? cwd, folder) };
    return { tool: call.name, access, command, isInside: isInside(folder) };
  }
  const path = effect === "edit" ? pathOf(call, cwd) : undefined;
  const file = path && targetOf(path);
  return { tool: call.name, access, file, isInside: file !== undefined && isInside(file) };
}

export function covers(rule: Rule, { tool, access, command, file, isInside }: Subject): boolean {
  if (rule.access !== access) return false;
  switch (rule.kind) {
    case "prefix":
      return isInside && command?.words !== undefined && startsWith(command.words, rule.words);
    case "command":
      return rule.tool === tool && rule.text === command?.text && rule.folder === command.folder;
    case "file":
      return rule.path === file;
    case "edits":
      return isInside && file !== undefined;
    case "tool":
      return rule.tool === tool && !command && !file;
    // These two widen the sandbox, and approve no call.
    case "folder":
    case "keys":
      return false;
  }
}

/** The rules to offer for a call, from the narrowest. */
export function rulesFor({ tool, access, command, file, isInside }: Subject): Rule[] {
  if (file) {
    return [
      { kind: "file", path: file, access },
      ...(isInside ? [{ kind: "edits" as const, access }] : []),
    ];
  }
  if (!command) return [{ kind: "tool", tool, access }];
  const words = isInside && command.words ? prefixOf(command.words) : undefined;
  // With full access, a program such as `cp` alone could do anything.
  const isTooWide = words?.length === 1 && access === "danger-full-access";
  if (words && !isTooWide) return [{ kind: "prefix", words, access }];
  return [{ kind: "command", tool, text: command.text, folder: command.folder, access }];
}

/** Follows "Always allow". `isListed` spells out what an approval would show beside it. */
export function describeRule(rule: Rule, root: string, isListed = false): string {
  const suffix = rule.access ? ` with ${modeName(rule.access).toLowerCase()}` : "";
  switch (rule.kind) {
    case "prefix":
      return `commands that start with "${rule.words.join(" ")}"${suffix}`;
    case "command":
      if (!isListed) return `this exact command${suffix}`;
      return `the exact command "${oneLine(rule.text, 200)}"${rule.folder && ` in ${rule.folder}`}${suffix}`;
    case "file":
      return `edits to ${isWithin(root, rule.path) ? relative(root, rule.path) : rule.path}`;
    case "edits":
      return "all edits in the workspace";
    case "tool":
      return `${rule.tool}${suffix}`;
    case "folder":
      return `writing in ${rule.path}`;
    case "keys":
      return "commands that can read dsh's keys";
  }
}

export const foldersIn = (rules: Rule[]): string[] =>
  rules.flatMap((rule) => (rule.kind === "folder" ? rule.path : []));
