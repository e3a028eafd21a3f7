import { posix } from "node:path";
import { format } from "oxfmt";
import { Project, type SourceFile } from "ts-morph";
import type { Output } from "./output.ts";

const project = new Project({ useInMemoryFileSystem: true, skipLoadingLibFiles: true });

export const literal = (value: unknown): string => JSON.stringify(value);

export const banner = (source: string): string =>
  `// Generated from ${source} by \`npm run generate\`. Do not edit.\n\n`;

export class SourceBuilder {
  readonly path: string;
  readonly file: SourceFile;

  constructor(path: string) {
    this.path = path;
    this.file = project.createSourceFile(path, "", { overwrite: true });
  }

  /** `from` is a package, or a path from the project's root that starts with a slash. */
  import(from: string, names: string[], isTypeOnly = false): void {
    if (names.length === 0) return;
    this.file.addImportDeclaration({
      moduleSpecifier: this.specifier(from),
      namedImports: [...new Set(names)],
      isTypeOnly,
    });
  }

  importTypes(from: string, names: string[]): void {
    this.import(from, names, true);
  }

  specifier(from: string): string {
    if (!from.startsWith("/")) return from;
    const relative = posix.relative(posix.dirname(`/${this.path}`), from);
    return relative.startsWith(".") ? relative : `./${relative}`;
  }

  add(statements: string | string[]): void {
    this.file.addStatements([statements].flat().map((statement) => `\n${statement}`));
  }
}

type Build = (source: SourceBuilder) => void;

/** A generated TypeScript file. `from` names its schema for the header. */
export function sourceFile(path: string, from: string, build: Build): Promise<Output> {
  return textFile(path, from, render(path, build));
}

export async function textFile(path: string, from: string, text: string): Promise<Output> {
  return { path, text: await formatted(path, banner(from) + text) };
}

export async function stubFile(path: string, build: Build): Promise<Output> {
  return { path, text: await formatted(path, render(path, build)), isStub: true };
}

function render(path: string, build: Build): string {
  const source = new SourceBuilder(path);
  build(source);
  return source.file.getFullText();
}

async function formatted(path: string, text: string): Promise<string> {
  const { code, errors } = await format(path, text);
  if (errors.length > 0) throw new Error(`${path} does not parse: ${errors[0]?.message}\n${text}`);
  // One pass can leave a long type in a shape that the next changes, and CI checks the format.
  return code === text ? code : formatted(path, code);
}
