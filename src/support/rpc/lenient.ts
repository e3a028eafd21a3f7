// Editors and models often send a value in a form that its schema forbids, but that can mean only
// one thing. This rewrites those forms. Whatever it leaves alone is judged by the validator.

/** What a schema expects at one place. The generator derives it, and leaves out `type` where several would do. */
export interface Shape {
  type?: "string" | "number" | "boolean" | "array" | "object";
  isNullable?: true;
  /** For a list that is required, but that the protocol lets a sender give as null. */
  isEmptyByDefault?: true;
  choices?: string[];
  items?: Shape;
  fields?: Record<string, Shape>;
}

/** JSON inside a string has escaped the limits on a message's size and nesting, so it gets its own. */
const LONGEST_JSON = 100_000;
const MOST_BRACKETS = 60;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `sessionId`, `session_id` and `Session-ID` are all one name. */
const spelling = (name: string) => name.toLowerCase().replace(/(?<=.)[-_ ]/g, "");

const respelt = (name: string, known: string[]) =>
  known.includes(name) || name.length > 100
    ? name
    : (known.find((other) => spelling(other) === spelling(name)) ?? name);

export function readLeniently(value: unknown, shape: Shape): unknown {
  switch (shape.type) {
    case "string":
      if (typeof value === "number") return String(value);
      return typeof value === "string" && shape.choices ? respelt(value, shape.choices) : value;
    case "number":
      return typeof value === "string" && /^-?\d+(\.\d+)?$/.test(value) ? Number(value) : value;
    case "boolean":
      return value === "true" || value === "false" ? value === "true" : value;
    case "array":
      return readList(parsedIfJson(value), shape.items ?? {});
    case "object":
      return readObject(parsedIfJson(value), shape.fields ?? {});
    default:
      return value;
  }
}

function parsedIfJson(value: unknown): unknown {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  if (value.length > LONGEST_JSON || value.split(/[[{]/).length > MOST_BRACKETS) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}

function readList(value: unknown, item: Shape): unknown {
  const list = Array.isArray(value) ? value : listMeantBy(value, item);
  return list?.map((each) => readLeniently(each, item)) ?? value;
}

function listMeantBy(value: unknown, { type, fields = {} }: Shape): unknown[] | undefined {
  // A text with a space or a comma could be one item or several.
  if (typeof value === "string") {
    return type === "string" && /^[^\s,[]+$/.test(value) ? [value] : undefined;
  }
  if (!isRecord(value)) return undefined;
  const entries = Object.entries(value);
  // Lua and Emacs Lisp write an empty list and an empty object alike.
  if (entries.length === 0) return [];
  if (type !== "object") return undefined;
  const isOneItem = entries.some(([key, inner]) => Object.hasOwn(fields, key) && !isRecord(inner));
  if (isOneItem) return [value];
  // Settings files keep such things by name: `{ "PORT": "80" }`, or `{ "docs": { "command": … } }`.
  if (!fields.name) return undefined;
  return entries.map(([name, inner]) =>
    isRecord(inner)
      ? { name, ...inner }
      : { name, value: typeof inner === "boolean" ? String(inner) : inner },
  );
}

function readObject(value: unknown, fields: Record<string, Shape>): unknown {
  if (Array.isArray(value) && value.length === 0) return readObject({}, fields);
  if (!isRecord(value)) return value;
  const names = Object.keys(fields);
  const absent = names.filter((name) => !Object.hasOwn(value, name));
  const defaults = names.filter((name) => fields[name]!.isEmptyByDefault).map((name) => [name, []]);
  const given = Object.entries(value).flatMap(([key, inner]) => {
    const name = respelt(key, absent);
    if (!Object.hasOwn(fields, name)) return [[name, inner]];
    const field = fields[name]!;
    return inner === null && !field.isNullable ? [] : [[name, readLeniently(inner, field)]];
  });
  return Object.fromEntries([...defaults, ...given]);
}
