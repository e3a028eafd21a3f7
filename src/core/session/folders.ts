import { stat } from "node:fs/promises";
import { isAbsolute, resolve } from "node:path";
import { BridgeError } from "../../support/errors.ts";
import { clip } from "../../support/text.ts";

/** Linux's own limit. Resolving the links of a far longer path takes quadratic time. */
const LONGEST_PATH = 4096;

export function checkAbsolute(field: string, path: string): string {
  if (path.length > LONGEST_PATH) {
    const message = `${field} has over ${LONGEST_PATH} characters. Name a folder with a shorter path.`;
    throw new BridgeError("invalid_params", message);
  }
  if (isAbsolute(path)) return resolve(path);
  throw new BridgeError(
    "invalid_params",
    `${field} must be an absolute path, and "${clip(path, 200)}" is not.`,
  );
}

/** dsh would accept a folder that is not there, and fail the first turn. */
export async function checkFolder(field: string, path: string): Promise<string> {
  const folder = checkAbsolute(field, path);
  if ((await stat(folder).catch(() => undefined))?.isDirectory()) return folder;
  throw new BridgeError(
    "invalid_params",
    `${field} "${clip(path, 200)}" is not a folder. Create it, or name another.`,
  );
}

/** The paths stay as they were named: the sandbox decides which links on the way it may follow. */
export async function checkExtraRoots(field: string, paths: string[] = []): Promise<string[]> {
  return Promise.all(paths.map((path) => checkFolder(field, path)));
}
