export type Table = Record<string, unknown>;

/** A settings language, edited in place: all that an edit does not touch stays as it was written. */
export interface Format {
  /** Throws a `ParseProblem`. */
  parse(text: string): unknown;
  set(text: string, path: string[], value: unknown): string;
  remove(text: string, path: string[]): string;
  /** Removes a table that has nothing left in it, not even a comment. */
  prune(text: string, path: string[]): string;
}

export class ParseProblem extends Error {
  readonly line: number;

  constructor(line: number, problem: string) {
    super(problem);
    this.line = line;
  }
}

export const isTable = (value: unknown): value is Table =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const valueAt = (root: unknown, path: string[]): unknown =>
  path.reduce((value, key) => (isTable(value) ? value[key] : undefined), root);

export function withValue(root: unknown, [key, ...rest]: string[], value: unknown): unknown {
  if (key === undefined) return value;
  const table = isTable(root) ? { ...root } : {};
  table[key] = withValue(table[key], rest, value);
  if (table[key] === undefined) delete table[key];
  return table;
}
