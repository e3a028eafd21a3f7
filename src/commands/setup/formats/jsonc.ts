// VS Code's parser reads, since it says where a problem is. jsonc-morph edits, since VS Code's
// editor moves and drops the comments next to an edit.
import { parse as parseTree, type JsonArray, type JsonObject, type ObjectProp } from "jsonc-morph";
import { parse, printParseErrorCode, type ParseError } from "jsonc-parser";
import { lineAt } from "../../../support/text.ts";
import { ParseProblem, type Format } from "./format.ts";

export const JSONC: Format = {
  parse(text) {
    const errors: ParseError[] = [];
    const value: unknown = parse(text, errors, {
      allowTrailingComma: true,
      allowEmptyContent: true,
    });
    const [first] = errors;
    if (!first) return value === undefined ? {} : value;
    const problem = printParseErrorCode(first.error).replace(/\B[A-Z]/g, " $&");
    throw new ParseProblem(lineAt(text, first.offset), problem.toLowerCase());
  },

  set: (text, path, value) =>
    edit(text, path, (table, key) => {
      const property = propertyOf(table, key);
      const list: JsonArray | undefined = property?.valueIfArray();
      if (list && Array.isArray(value)) setItems(list, value);
      else if (property) property.setValue(value);
      else table.append(key, value);
    }),

  remove: (text, path) =>
    edit(text, path, (table, key) => {
      while (propertyOf(table, key)) propertyOf(table, key)!.remove();
    }),

  prune: (text, path) =>
    edit(text, path, (table, key) => {
      const property = propertyOf(table, key);
      if (/^"[^"]*"\s*:\s*\{\s*\}$/.test(String(property))) property!.remove();
    }),
};

function edit(
  text: string,
  path: string[],
  change: (table: JsonObject, key: string) => void,
): string {
  const root = parseTree(text);
  let table: JsonObject = root.asObjectOrCreate();
  for (const key of path.slice(0, -1)) {
    table = (propertyOf(table, key) ?? table.append(key, {})).valueIfObjectOrForce();
  }
  change(table, path.at(-1)!);
  return root.toString();
}

/** Item by item, so that the comments among them survive. A command changes at its start, and grows at its end. */
function setItems(list: JsonArray, values: unknown[]): void {
  const last: unknown = list.elements().at(-1)?.asString();
  const kept = values.lastIndexOf(last) + 1 || values.length;
  while (list.elements().length > kept) list.elements()[0].remove();
  while (list.elements().length < kept) list.insert(0, "");
  while (list.elements().length < values.length) list.append("");
  values.forEach((value, i) => {
    const item = list.elements()[i];
    if (item.asString() !== value) item.asStringLitOrThrow().replaceWith(value);
  });
}

/** Of two properties with one name, the last counts. */
const propertyOf = (table: JsonObject, key: string): ObjectProp | undefined =>
  table.properties().findLast((property: ObjectProp) => property.decodedName() === key);
