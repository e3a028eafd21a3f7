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

/** dsh ties a session to the path that it began in, so a project that has moved needs a link there. */
export async function checkSessionFolder(cwd: string): Promise<void> {
  if ((await stat(cwd).catch(() => undefined))?.isDirectory()) return;
  const command = process.platform === "win32" ? "mklink /J OLD NEW" : "ln -s NEW OLD";
  throw new BridgeError(
    "invalid_params",
    `This session's folder, ${cwd}, is gone. If the project has moved, move it back or put a link to it at the old path (${command}), and send the prompt again.`,
  );
}
