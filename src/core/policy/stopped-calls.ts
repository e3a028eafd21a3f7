import { resolve } from "node:path";
import type { CallResult, ToolCall } from "../../dsh/agent/supervisor.ts";
import { denialIn, folderFor, type Denial } from "../../dsh/sandbox/denials.ts";
import { targetOf } from "../../dsh/sandbox/disk.ts";
import { isWritable, type Plan } from "../../dsh/sandbox/plan.ts";
import { isProtected } from "../../dsh/sandbox/protected.ts";
import { toolSpec } from "../../generated/mappings/tools.gen.ts";
import { BoundedMap } from "../../support/bounded-map.ts";
import { argumentOf, pathOf, workdirOf } from "./tools.ts";

const REMEMBERED_DENIALS = 20;
const PATCH_HEADER = /^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+?)\s*$/gm;

/** The real paths that a file tool would change. */
function editedPaths(call: ToolCall, cwd: string): string[] {
  if (toolSpec(call.name).effect !== "edit") return [];
  const headers = [...(argumentOf(call, "command") ?? "").matchAll(PATCH_HEADER)];
  return [pathOf(call, cwd) ?? [], headers.map(([, path]) => resolve(cwd, path!))]
    .flat()
    .map(targetOf);
}

export const protectedPathsOf = (call: ToolCall, cwd: string, plan: Plan): string[] =>
  editedPaths(call, cwd).filter((path) => isProtected(plan, path));

/** What the sandbox has stopped in one session, so that a retry can be given just that. */
export class StoppedCalls {
  /** By command, the folders that it lacked. */
  readonly #lacked = new BoundedMap<string, string[]>(REMEMBERED_DENIALS);

  /** Folders that would let a call do what it asks full access for. */
  foldersFor(call: ToolCall, cwd: string, plan: Plan): string[] | undefined {
    const outside = editedPaths(call, cwd).filter((path) => !isWritable(plan, path));
    const folders =
      this.#lacked.get(keyOf(call, cwd)) ?? outside.flatMap((path) => folderFor(path, plan) ?? []);
    return folders.length > 0 ? folders : undefined;
  }

  /** Looks at a confined command's result. `allowed` are the folders that it had been given besides the plan's. */
  note(
    call: ToolCall,
    cwd: string,
    { value }: CallResult,
    plan: () => Plan,
    allowed: string[] = [],
  ): Denial | undefined {
    const output = outputOf(value);
    const denial = output === undefined ? undefined : denialIn(output, plan, workdirOf(call, cwd));
    const folders = denial?.folders ?? [];
    // If no further folder would help, the next request is for full access.
    if (folders.length > 0) this.#lacked.set(keyOf(call, cwd), [...allowed, ...folders]);
    else if (output !== undefined) this.#lacked.delete(keyOf(call, cwd));
    return denial;
  }
}

const keyOf = (call: ToolCall, cwd: string): string =>
  JSON.stringify([argumentOf(call, "command"), workdirOf(call, cwd)]);

interface CommandValue {
  exitCode?: number | null;
  stdout?: { text: string };
  stderr?: { text: string };
}

/** Undefined if the command succeeded. The minimal preset's shell gives only text. */
function outputOf(value: unknown): string | undefined {
  if (typeof value === "string") return /exit code:? [1-9]/.test(value) ? value : undefined;
  const { exitCode, stdout, stderr } = Object(value) as CommandValue;
  // After a pipe or a `;` the exit code is another program's.
  if (exitCode) return `${stdout?.text ?? ""}\n${stderr?.text ?? ""}`;
  return stderr?.text || undefined;
}
