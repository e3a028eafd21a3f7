import { structuredPatch } from "diff";
import { paint, paintDiff } from "../../support/paint.ts";
import { HIDDEN, redactor, SECRET_NAME } from "../../support/secrets.ts";
import { ownProgram, type Change } from "./change.ts";
import { isTable } from "./formats/format.ts";
import { SettingsFile } from "./settings-file.ts";

/** The lines of the client's file that will change, and no others: the rest may hold keys. */
export function showChange(change: Change): string {
  const { client, name, before, after } = change;
  const file = new SettingsFile(client);
  const program = ownProgram(client);
  const edited = program ? undefined : file.edited(name, after);
  const hide = secretHider(file, change);
  if (edited !== undefined) return hide(changedLines(file.text, edited));

  // The entry alone, since it is not we who will lay it out in the file.
  const show = (entry: object | undefined) =>
    entry ? client.format.set("", [...client.table, name], entry) : "";
  const entry = hide(paintDiff(show(before), show(after)));
  return program ? `${entry}\n\`${program} mcp\` will make this change.` : entry;
}

function changedLines(before: string, after: string): string {
  const { hunks } = structuredPatch("", "", before, after, "", "", { context: 0 });
  return hunks
    .flatMap(({ oldStart, lines }) => [
      paint("dim", `At line ${oldStart}:`),
      ...lines
        .filter((line) => /^[+-]/.test(line))
        .map((line) =>
          paint(line[0] === "+" ? "green" : "red", `${line[0]} ${line.slice(1).trimEnd()}`),
        ),
    ])
    .join("\n");
}

/** A changed line can hold more than our entry: a whole file may be one line. */
function secretHider(file: SettingsFile, { name, before, after }: Change) {
  const own = new Set(textsIn([before, after], () => true));
  const ofOthers = textsIn({ ...file.entries, [name]: undefined }, () => true).filter(
    (text) => text.length >= 8 && !own.has(text),
  );
  const named = textsIn([file.values, after], (key) => SECRET_NAME.test(key)).filter(
    (text) => text !== "" && !text.startsWith("${"),
  );
  const quoted = [...named, ...ofOthers].flatMap((text) => [JSON.stringify(text), `'${text}'`]);
  const redact = redactor({});
  return (shown: string) =>
    quoted
      .reduce((rest, secret) => rest.replaceAll(secret, `"${HIDDEN}"`), shown)
      .split(/(\$\{\w+:-\})/)
      .map((part, i) => (i % 2 === 0 ? redact(part) : part))
      .join("");
}

/** Every string in `value` whose nearest key is wanted. */
function textsIn(value: unknown, isWanted: (key: string) => boolean, key = ""): string[] {
  if (typeof value === "string") return isWanted(key) ? [value] : [];
  if (Array.isArray(value)) return value.flatMap((item) => textsIn(item, isWanted, key));
  if (!isTable(value)) return [];
  return Object.entries(value).flatMap(([inner, item]) => textsIn(item, isWanted, inner));
}
