import type { Path } from "./table.ts";

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

/** The path to every value inside `value`, parents first. */
export function pathsIn(value: unknown, at: Path = []): Path[] {
  if (!isObject(value)) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const path = [...at, Array.isArray(value) ? Number(key) : key];
    return [path, ...pathsIn(inner, path)];
  });
}

export const valueAt = (value: unknown, path: Path): unknown =>
  path.reduce((inner, key) => (inner as Record<string, unknown>)[key], value);

/** A copy with the value at `path` replaced, or removed if `replacement` is undefined. */
export function withValueAt<T>(value: T, path: Path, replacement: unknown): T {
  const copy = structuredClone(value);
  const parent = valueAt(copy, path.slice(0, -1)) as Record<string, unknown>;
  if (replacement === undefined) delete parent[path.at(-1)!];
  else parent[path.at(-1)!] = replacement;
  return copy;
}

export function mergeDeep(values: unknown[]): unknown {
  if (!values.every(isObject)) return values.at(-1);
  const keys = new Set(values.flatMap((value) => Object.keys(value)));
  const valuesOf = (key: string) =>
    values.filter((value) => key in value).map((value) => value[key]);
  return Object.fromEntries([...keys].map((key) => [key, mergeDeep(valuesOf(key))]));
}
