import { stripVTControlCharacters } from "node:util";
import { exitOf, FINAL_EXIT_MARKER, type Exit } from "../../../core/feed/exits.ts";
import { clip, tail } from "../../../support/text.ts";
import { fenced, plain, textContent } from "../markdown.ts";
import { CARD_TEXT_LIMIT, type Card } from "./card.ts";
import { dimmed, terminalOutput } from "./frames.ts";
import { SANDBOX_DENIAL, SANDBOX_REFUSED } from "./wording.ts";

export function addOutput(card: Card, text: string): void {
  card.output = tail(card.output + text, CARD_TEXT_LIMIT);
  if (card.isTerminal) print(card, text);
}

const print = (card: Card, data: string): void => card.update(terminalOutput(card.id, data));

/** Zed draws nothing else on a card that holds a terminal, so a remark goes inside it, dimmed. */
function printRemark(card: Card, remark: string): void {
  const lineBreak = /[^\n]$/.test(card.output) ? "\n" : "";
  print(card, lineBreak + dimmed(clip(remark, CARD_TEXT_LIMIT)));
}

/** The call has returned `text`. The command itself may still be running. */
export function finishCommand(card: Card, text: string, isError: boolean): void {
  const exit = typeof card.job === "object" ? card.job : undefined;
  if (isError) return closeCommand(card, exit, text);
  if (card.job === "running") {
    return card.update(
      card.isTerminal
        ? { title: `${card.title}\n# Running in the background` }
        : { content: [...card.openingContent, textContent("Running in the background.")] },
    );
  }
  // The minimal preset makes no job, and dsh's own page keeps no output, so the result is all there is.
  const marker = FINAL_EXIT_MARKER.exec(text);
  const logged = text
    .slice(0, marker?.index)
    .replace(/^\(no output\)$|^started background job .*/, "");
  if (!card.output && logged) addOutput(card, logged);
  closeCommand(
    card,
    exit ?? (marker ? exitOf(marker) : { code: 0, signal: null }),
    SANDBOX_DENIAL.test(text) ? SANDBOX_REFUSED : undefined,
  );
}

/** `exit` is undefined for a command that never ran, or whose end nobody saw. */
export function closeCommand(card: Card, exit: Exit | undefined, remark?: string): void {
  const output = stripVTControlCharacters(card.output);
  // A remark says why the command was killed, which is all that its signal would tell.
  const ending = exit && !(remark && exit.signal) && describeExit(exit);
  const texts = [output && fenced(output), ending, remark && plain(remark)];
  if (card.isTerminal && remark) printRemark(card, remark);
  card.close(exit?.code !== 0, {
    title: card.isTerminal ? card.title : undefined,
    content: card.isTerminal
      ? card.openingContent
      : [...card.openingContent, ...texts.flatMap((text) => (text ? textContent(text) : []))],
    rawOutput: {
      output: output || (exit ? "" : (remark ?? "")),
      exitCode: exit?.code,
      signal: exit?.signal ?? undefined,
    },
    _meta: card.isTerminal
      ? {
          terminal_exit: {
            terminal_id: card.id,
            exit_code: exit?.code ?? null,
            signal: exit?.signal ?? null,
          },
        }
      : undefined,
  });
}

function describeExit({ code, signal }: Exit): string | undefined {
  if (signal) return `Ended by ${signal}.`;
  return code ? `Exit code ${code}.` : undefined;
}
