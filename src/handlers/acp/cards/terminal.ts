import { stripVTControlCharacters } from "node:util";
import type { ToolCallContent } from "../../../generated/acp/types.gen.ts";
import { tail } from "../../../support/text.ts";
import { fenced, textContent } from "../markdown.ts";
import { CARD_TEXT_LIMIT, type Card, type Exit } from "./card.ts";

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
  if (card.isTerminal)
    card.update({ _meta: { terminal_output: { terminal_id: card.id, data: text } } });
}

/** The call has returned `text`. The command itself may still be running. */
export function finishCommand(card: Card, text: string, isError: boolean): void {
  const exit = typeof card.job === "object" ? card.job : undefined;
  if (isError) return closeCommand(card, exit, text);
  if (card.job === "running") {
    return card.update({
      content: [...card.openingContent, textContent("Running in the background.")],
    });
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
  const remarks = [
    !card.isTerminal && output && fenced(output),
    !card.isTerminal && exit && describeExit(exit),
    remark,
  ];
  const content: ToolCallContent[] = [
    ...card.openingContent,
    ...remarks.flatMap((text) => (text ? textContent(text) : [])),
  ];
  card.close(exit?.code !== 0, {
    content,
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
