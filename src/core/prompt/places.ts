import { existsSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { isWithin } from "../../support/paths.ts";
import { oneLine } from "../../support/text.ts";

/** What an attachment's URI names. Only a file on this machine has a `path`. */
export interface Place {
  uri: string;
  path?: string;
  /** For a selection, such as `5-15`. */
  lines?: string;
}

/** Zed writes `?symbol=main#L5:15`, and others `#L5-L15` or `#L5`. */
const SELECTION = /(?:\?(?:symbol|column)=[^#?]*)?#L(\d+)(?:[:-]L?(\d+))?$/;
const LONGEST_URI = 16_384;

export function placeOf(uri: string): Place {
  const selection = uri.length > LONGEST_URI ? null : SELECTION.exec(uri);
  const path = pathOf(uri.slice(0, selection?.index));
  const [, first, last] = selection ?? [];
  return path ? { uri, path, lines: last && last !== first ? `${first}-${last}` : first } : { uri };
}

/** Emacs's and Neovim's clients put `file://` before a path as it is, so `%`, `#` and `?` may be part of a name. */
function pathOf(uri: string): string | undefined {
  const unencoded = uri.replace(/^file:\/\/(?:localhost)?/, "");
  const asWritten = isAbsolute(unencoded) ? unencoded : undefined;
  try {
    const decoded = fileURLToPath(uri.replace(/[#?]/g, encodeURIComponent));
    const isLiteral =
      asWritten && asWritten !== decoded && !existsSync(decoded) && existsSync(asWritten);
    return isLiteral ? asWritten : decoded;
  } catch {
    return asWritten;
  }
}

/** How an attachment reads in the user's sentence: `@src/main.py:5-15`. */
export function mentionOf({ uri, path, lines }: Place, cwd: string, name?: string): string {
  // Zed's own URIs, for a thread or a rule, carry their name as a parameter.
  if (!path) return `@${oneLine(name || URL.parse(uri)?.searchParams.get("name") || uri, 200)}`;
  return `@${isWithin(cwd, path) ? relative(cwd, path) || "." : path}${lines ? `:${lines}` : ""}`;
}

/** The attributes that tell the model where an attachment is from. Its tools take paths, not URIs. */
export const attributesOf = ({ uri, path, lines }: Place): string =>
  path
    ? `path=${JSON.stringify(path)}${lines ? ` lines="${lines}"` : ""}`
    : `uri=${JSON.stringify(uri)}`;
