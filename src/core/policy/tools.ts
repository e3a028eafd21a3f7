import { resolve } from "node:path";
import type { ToolCall } from "../../dsh/agent/supervisor.ts";
import { toolSpec, type ArgumentRole } from "../../generated/mappings/tools.gen.ts";

/** An argument as text. The model wrote it, so it may be missing or of any type. */
export function argumentText(value: unknown): string | undefined {
  if (typeof value === "string") return value;
  if (typeof value === "number") return String(value);
  if (!Array.isArray(value)) return undefined;
  return value.filter((item) => typeof item === "string").join(", ");
}

/** The argument that schemas/mappings/tools.yaml gives this role. */
export function argumentOf({ name, args }: ToolCall, role: ArgumentRole): string | undefined {
  const key = toolSpec(name)[role];
  return key === undefined ? undefined : argumentText(args[key]);
}

export function pathOf(call: ToolCall, cwd: string): string | undefined {
  const path = argumentOf(call, "path");
  return path ? resolve(cwd, path) : undefined;
}

export const workdirOf = (call: ToolCall, cwd: string): string =>
  resolve(cwd, argumentOf(call, "cwd") ?? "");

/** The wider sandbox that a call asks for. */
export const accessOf = ({ args }: ToolCall): string | undefined =>
  argumentText(args.sandbox_permissions);

export function parseArguments(json: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(json)) as Record<string, unknown>;
  } catch {
    return {};
  }
}
