import type { Picker } from "../../../generated/events.gen.ts";
import { codeSpan, verbatim } from "../../../support/markdown.ts";
import { addUsage, NO_USAGE, totalTokens } from "../../feed/usage.ts";
import { costOf } from "../../models/cost.ts";
import type { SlashContext, SlashHandler } from "../handler.ts";

const count = (number: number) => number.toLocaleString("en");

const nameOf = ({ current, choices }: Picker) =>
  verbatim(choices.find(({ value }) => value === current)?.name ?? current);

export const run: SlashHandler = async (_input, context) => {
  const {
    services: { dsh },
    session,
    client,
  } = context;
  const { mode, model, effort } = await session.settings.pickers();
  const folders = [...session.writableFolders, ...session.holders.resourcesOf(client).extraRoots];
  const { contextUse, workingDirectory } = session;
  const jobs = session.jobs.running.length;
  const rows = {
    Model: `${nameOf(model)} (${codeSpan(model.current)})`,
    Thinking: effort && nameOf(effort),
    Mode: nameOf(mode),
    Preset: verbatim(session.settings.choices.preset),
    Folders: [...new Set(folders)].map(codeSpan).join(", "),
    "Working in": workingDirectory !== session.cwd && codeSpan(workingDirectory),
    Context: contextUse
      ? `${count(contextUse.used)} of ${count(contextUse.size)} tokens (${Math.round((100 * contextUse.used) / contextUse.size)}%)`
      : "empty",
    Spent: spending(context),
    Jobs: jobs > 0 && `${jobs} running. \`/jobs\` lists them.`,
    dsh: dsh.notice ? verbatim(dsh.notice) : dsh.version,
    Session: codeSpan(session.id),
  };
  const lines = Object.entries(rows).flatMap(([name, value]) =>
    value ? `- **${name}:** ${value}` : [],
  );
  return { reply: lines.join("\n") };
};

function spending({ session: { ledger }, client }: SlashContext): string {
  const { prices, currency } = client.launch.settings;
  const usage = Object.values(ledger.spent).reduce(addUsage, NO_USAGE);
  const cost = costOf(ledger.spent, prices);
  const tokens = `${count(totalTokens(usage))} tokens, of which ${count(usage.cacheReadTokens ?? 0)} cached`;
  return cost === undefined
    ? `${tokens}. Set \`prices\` to see the cost.`
    : `${tokens}. Cost: ${cost.toFixed(4)} ${currency}`;
}
