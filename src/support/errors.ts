import { RPC_CODES, type ErrorCode } from "../generated/errors.gen.ts";
import { abridge } from "./text.ts";

/** A message may quote what a client sent, which can be megabytes. */
const LONGEST_MESSAGE = 4000;

/** A failure that a user can act on. The message names the cause and the remedy. */
export class BridgeError extends Error {
  readonly code: ErrorCode;
  readonly details: Record<string, unknown>;

  constructor(code: ErrorCode, message: string, details: Record<string, unknown> = {}) {
    super(abridge(message, LONGEST_MESSAGE));
    this.code = code;
    this.details = details;
  }

  static from(error: unknown): BridgeError {
    if (error instanceof BridgeError) return error;
    return new BridgeError("internal_error", messageOf(error));
  }

  toRpc(): { code: number; message: string; data: Record<string, unknown> } {
    const data = { ...this.details, code: this.code };
    return { code: RPC_CODES[this.code], message: this.message, data };
  }
}

export const messageOf = (error: unknown): string =>
  error instanceof Error ? error.message : String(error);

export const hasCode = (error: unknown, code: string | number): boolean =>
  (error as { code?: unknown } | null)?.code === code;

/** For `.catch`: a missing file gives undefined, and any other failure stands. */
export function ignoreMissing(error: unknown): undefined {
  if (!hasCode(error, "ENOENT")) throw error;
  return undefined;
}
