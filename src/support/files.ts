import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { ignoreMissing } from "./errors.ts";

const PRIVATE_FOLDER = { recursive: true, mode: 0o700 };

export const makePrivateFolder = (path: string) => mkdir(path, PRIVATE_FOLDER);

export function makePrivateFolderSync(path: string): string {
  mkdirSync(path, PRIVATE_FOLDER);
  return path;
}

export const removeFolder = (path: string): void =>
  rmSync(path, { recursive: true, force: true, maxRetries: 3 });

/** Drops a byte order mark, which reading as "utf8" would keep. */
export const readText = (file: string): string => new TextDecoder().decode(readFileSync(file));

export function readIfPresent(file: string): string | undefined {
  try {
    return readText(file);
  } catch (error) {
    return ignoreMissing(error);
  }
}
