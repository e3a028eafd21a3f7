import { styleText } from "node:util";
import { diffLines } from "diff";

type Style = "bold" | "dim" | "italic" | "red" | "green" | "yellow" | "cyan";

/** Node 20's `styleText` colours a pipe too, and takes no notice of NO_COLOR. */
export const paint = (style: Style, text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(style, text) : text;

export const indent = (text: string, margin: string): string => text.replace(/^(?=.)/gm, margin);

/** Every line of two short texts, with the changed ones marked. */
export function paintDiff(before: string, after: string): string {
  return diffLines(before, after, { ignoreNewlineAtEof: true })
    .flatMap(({ added, removed, value }) =>
      value
        .replace(/\n$/, "")
        .split("\n")
        .map((line) => {
          if (added) return paint("green", `+ ${line}`);
          return removed ? paint("red", `- ${line}`) : paint("dim", `  ${line}`);
        }),
    )
    .join("\n");
}
