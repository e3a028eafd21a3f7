import { stripVTControlCharacters } from "node:util";
import { clip, tail } from "../../../support/text.ts";
import { fenced, plain, textContent } from "../markdown.ts";
import { CARD_TEXT_LIMIT, type Card, type Exit } from "./card.ts";
import { dimmed, terminalOutput } from "./frames.ts";

/** How dsh's two kinds of shell end a result. They add nothing for a plain success. */
const EXIT_MARKER =
  /\n?\[(?:exit code: |Command finished with exit code |shell exited: code )(-?\d+)\]|\n?\[(?:shell )?killed by signal: (\w+)\]/;
const FINAL_EXIT_MARKER = new RegExp(`(?:${EXIT_MARKER.source})(?:\\nThe persistent .*)?$`);
const SANDBOX_NOTE = /^\[sandbox: (file access denied .*)\]$/m;

const exitOf = (match: RegExpExecArray): Exit => ({
  code: match[1] ? Number(match[1]) : null,
  signal: match[2] ?? null,
});

/** A job that was stopped before it could exit has neither a code nor a signal. */
export function exitOfJob(detail = ""): Exit {
  const match = /^(?:exit code: (-?\d+)|signal: (\w+))/.exec(detail);
  return match ? exitOf(match) : { code: null, signal: null };
}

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
  const denial = SANDBOX_NOTE.exec(text)?.[1];
  closeCommand(
    card,
    exit ?? (marker ? exitOf(marker) : { code: 0, signal: null }),
    denial && `Sandbox: ${denial}.`,
  );
}

/** `exit` is undefined for a command that never ran, or whose end nobody saw. */
export function closeCommand(card: Card, exit: Exit | undefined, remark?: string): void {
  const output = stripVTControlCharacters(card.output);
  const texts = [output && fenced(output), exit && describeExit(exit), remark && plain(remark)];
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
