import { existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

export const ROOT = join(import.meta.dirname, "../..");

/** Whatever these match and no emitter produced is a leftover. */
const GENERATED_FILES = "{src,test,codegen}/generated/**/*.*";

export interface Output {
  /** From the project's root, with forward slashes. */
  path: string;
  text: string;
  /** A handler's skeleton: written on request, and never over an existing file. */
  isStub?: boolean;
}

export interface Drift {
  path: string;
  problem: "missing" | "out of date" | "left over";
}

export function findDrift(files: Output[]): Drift[] {
  const drift: Drift[] = [];
  for (const { path, text } of files) {
    const file = join(ROOT, path);
    if (!existsSync(file)) drift.push({ path, problem: "missing" });
    else if (readFileSync(file, "utf8") !== text) drift.push({ path, problem: "out of date" });
  }
  const expected = new Set(files.map(({ path }) => path));
  for (const found of globSync(GENERATED_FILES, { cwd: ROOT })) {
    const path = found.replaceAll(sep, "/");
    if (!expected.has(path)) drift.push({ path, problem: "left over" });
  }
  return drift;
}

export function writeOutputs(files: Output[], stubs: Output[]): void {
  const texts = new Map([...files, ...stubs].map(({ path, text }) => [path, text]));
  const newStubs = stubs.filter(({ path }) => !existsSync(join(ROOT, path)));
  for (const { path } of [...findDrift(files), ...newStubs]) {
    const file = join(ROOT, path);
    const text = texts.get(path);
    if (text === undefined) rmSync(file);
    else {
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, text);
    }
    console.error(`${text === undefined ? "removed" : "wrote"} ${path}`);
  }
}
