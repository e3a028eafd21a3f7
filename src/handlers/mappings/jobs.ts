// Commands, which dsh runs as jobs, and which can outlive their tool call.
import { exitOfJob } from "../../core/feed/exits.ts";
import { oneLine } from "../../support/text.ts";
import { addOutput, closeCommand } from "../acp/cards/terminal.ts";
import { codeSpan } from "../acp/markdown.ts";
import type { Mapping } from "../acp/session-view.ts";
import { perView } from "../acp/cards/per-view.ts";
import { cardsIn, type Card } from "../acp/cards/card.ts";

/** The card of each running job. */
const jobsIn = perView(() => new Map<string, Card>());

export const trackJob: Mapping<"job/registered"> = ({ jobId, toolCall }, view) => {
  const card = toolCall && cardsIn(view).get(toolCall.callId);
  if (card?.spec.result !== "terminal") return;
  card.job = "running";
  jobsIn(view).set(jobId, card);
};

export const streamOutput: Mapping<"bridge/output"> = ({ jobId, text }, view) => {
  const card = jobsIn(view).get(jobId);
  if (card?.isOpen) addOutput(card, text);
};

export const settleJob: Mapping<"job/settled"> = ({ jobId, status, detail }, view) => {
  const card = jobsIn(view).get(jobId);
  jobsIn(view).delete(jobId);
  if (!card?.isOpen) return;
  card.job = exitOfJob(detail);
  // dsh puts the reason for a kill after the signal.
  const reason =
    status === "killed" ? detail?.replace(/^(?:signal|exit code): [^;]*(?:; )?/, "") : "";
  if (card.hasReturned) closeCommand(card, card.job, reason || undefined);
};

/** dsh words its summary for the model: `bash make [status: completed, exit code: 2]`. */
const COMMAND_SUMMARY = /^(?:bash|pwsh) ([^]*) \[status: (?:completed, )?([^\]]*)\]$/;

export const showJobEnd: Mapping<"user/message"> = ({ source }, view) =>
  view.send({
    sessionUpdate: "notice",
    severity: "info",
    title: "Background job finished",
    description: source.summary?.replace(COMMAND_SUMMARY, "$1 ($2)"),
  });

export const showStoppedWork: Mapping<"bridge/stopped"> = ({ reason, hadTurn, jobs }, view) => {
  const stopped = [
    ...(hadTurn ? ["the turn"] : []),
    ...jobs.map((job) => codeSpan(oneLine(job, 200))),
  ];
  view.say(`> ${reason} That stopped ${stopped.join(" and ")}.`);
};
