// dsh passes over a mistake in a patch, and sessions would then start with more access than the user set.
import { appendFileSync } from "node:fs";
import { readIfPresent } from "../../support/files.ts";
import { ownPatchFile, userPatchFiles } from "./files.ts";
import { invalidFile, readPatches } from "./patches.ts";

const OUR_ROW = "dsh-bridge";
/** What a patch can set on a row. */
const ROW_FIELDS = [
  "id",
  "name",
  "config",
  "disabled",
  "inject",
  "group",
  "isolate",
  "intercept",
  "insert",
];

/** Throws if a setting in the user's patches would not apply. */
export function checkUserPatches(home: string): void {
  let earlier: { file: string; keys: string[] } | undefined;
  for (const file of userPatchFiles(home)) {
    for (const patch of readPatches(file)) {
      const isLoose = patch.id === undefined && patch.insert === undefined;
      if (patch.id !== OUR_ROW && !isLoose) continue;
      const stray = Object.keys(patch).filter((key) => !ROW_FIELDS.includes(key));
      if (stray.length > 0) {
        throw invalidFile(
          file,
          `has ${stray.join(", ")} where it has no effect. A setting is indented under \`config:\`, in the entry \`- id: ${OUR_ROW}\``,
        );
      }
      if (isLoose || !("config" in patch)) continue;
      const keys = Object.keys(patch.config ?? {});
      const lost = earlier?.keys.filter((key) => !keys.includes(key)) ?? [];
      if (lost.length > 0) {
        const where = earlier!.file === file ? "further up" : `in ${earlier!.file}`;
        throw invalidFile(
          file,
          `has a \`config\` for ${OUR_ROW} that replaces the one ${where}, so ${lost.join(", ")} would be lost. Put all the settings into one entry`,
        );
      }
      earlier = { file, keys };
    }
  }
}

/** dsh does not boot on a patch that holds only comments. An empty list changes nothing else. */
export function completeEmptyPatches(home: string): void {
  for (const file of userPatchFiles(home)) {
    const text = readIfPresent(file);
    if (text === undefined || /^[ \t]*[^#\s]/m.test(text)) continue;
    // The other one is every dsh's, so it is not ours to change.
    if (file !== ownPatchFile(home)) {
      throw invalidFile(file, "has no entries, which dsh refuses. It needs a line with `[]`");
    }
    appendFileSync(file, /(^|\n)$/.test(text) ? "[]\n" : "\n[]\n");
  }
}
