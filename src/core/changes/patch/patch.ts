// https://git-scm.com/docs/diff-format
import { relative, sep } from "node:path";
import type { FileVersion } from "../../../generated/events.gen.ts";
import { diffTexts, formatHunks } from "../../../support/diff/hunks.ts";
import { isWithin } from "../../../support/paths.ts";
import type { Copies } from "../store/copies.ts";
import { hashOf, hasSameContent, isLink, typeOf } from "../store/version.ts";
import { literalOf } from "./binary.ts";
import type { ChangedFile } from "./files.ts";
import { readSides } from "./sides.ts";

/** Where a patch's paths start. Git takes them from the top of the repository, wherever it is run. */
export interface PatchRoot {
  folder: string;
  hashAlgorithm: string;
}

/** One file's part of a patch for `git apply`. What cannot be applied there becomes a comment. */
export async function patchOf(copies: Copies, file: ChangedFile, root: PatchRoot): Promise<string> {
  const { path, before, after } = file;
  const isInside = isWithin(root.folder, path);
  const nameOf = (absolute: string) => relative(root.folder, absolute).replaceAll(sep, "/");
  const names = { from: nameOf(file.from ?? path), to: nameOf(path) };
  const shown = JSON.stringify(isInside ? names.to : path);

  const isUnchanged = hasSameContent(before, after);
  const sides = isUnchanged ? undefined : await readSides(copies, file);
  if (sides && "reason" in sides) return `# Not shown, since ${sides.reason}: ${shown}\n`;
  const hunks = async () =>
    sides?.isText ? formatHunks(await diffTexts(String(sides.before), String(sides.after))) : "";
  if (!isInside) {
    const comment = (await hunks())
      .split("\n")
      .slice(0, -1)
      .map((line) => `# ${line}\n`);
    return `# Outside ${JSON.stringify(root.folder)}, so not applied: ${shown}\n${comment.join("")}`;
  }
  if (before && after && typeOf(before) !== typeOf(after)) {
    const removal = await patchOf(copies, { path, before }, root);
    return removal + (await patchOf(copies, { path, after }, root));
  }

  const [a, b] = [quoted(`a/${names.from}`), quoted(`b/${names.to}`)];
  const facts = modeLines(before, after);
  if (file.from) facts.push(`rename from ${quoted(names.from)}`, `rename to ${quoted(names.to)}`);
  const header = () => [`diff --git ${a} ${b}`, ...facts, ""].join("\n");
  if (!sides) return facts.length > 0 ? header() : `# Only its permissions changed: ${shown}\n`;
  if (sides.isText) {
    const body = await hunks();
    // A tab shows where a name with spaces ends.
    const label = (name: string) => (name.includes(" ") ? `${name}\t` : name);
    if (body) {
      facts.push(`--- ${before ? label(a) : "/dev/null"}`, `+++ ${after ? label(b) : "/dev/null"}`);
    }
    return header() + body;
  }
  const idOf = (bytes: Buffer, version: FileVersion | undefined) =>
    hashOf(bytes, root.hashAlgorithm).replace(/./g, version ? "$&" : "0");
  facts.push(
    `index ${idOf(sides.before, before)}..${idOf(sides.after, after)}`,
    "GIT binary patch",
  );
  return header() + (await literalOf(sides.after));
}

function modeLines(before: FileVersion | undefined, after: FileVersion | undefined): string[] {
  if (!before) return [`new file mode ${gitMode(after!)}`];
  if (!after) return [`deleted file mode ${gitMode(before)}`];
  const [old, now] = [gitMode(before), gitMode(after)];
  return old === now ? [] : [`old mode ${old}`, `new mode ${now}`];
}

const gitMode = (version: FileVersion) =>
  isLink(version) ? "120000" : version.mode & 0o100 ? "100755" : "100644";

function quoted(name: string): string {
  const escaped = name
    .replace(/["\\]/g, "\\$&")
    .replace(
      /[^ -~\u0080-\uffff]/g,
      (char) => `\\${char.charCodeAt(0).toString(8).padStart(3, "0")}`,
    );
  return escaped === name && !name.endsWith(" ") ? name : `"${escaped}"`;
}
