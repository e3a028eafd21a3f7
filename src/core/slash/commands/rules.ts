import { resolveLinksSync } from "../../../support/paths.ts";
import { ProjectRules } from "../../policy/project-rules.ts";
import { describeRule, type Rule } from "../../policy/rules.ts";
import type { SlashHandler } from "../handler.ts";

/** A command in a rule is the model's text, and must not become a link or an image. */
const asText = (text: string) => text.replace(/[\\`*_[\]<>&~|!]/g, "\\$&");

export const run: SlashHandler = async (input, { session, client, services }) => {
  const approvals = session.holders.approvalsOf(client);
  const project = new ProjectRules(services.dsh.home, session.cwd);
  const target = input.split(/\s+/)[1];
  if (target === "all") {
    if (approvals) approvals.rules = [];
    await project.clear();
    return { reply: "Removed every rule of this session and this project." };
  }

  const kept = await project.list();
  const rules = [...kept, ...(approvals?.rules ?? [])];
  const describe = (rule: Rule) =>
    `${asText(describeRule(rule, resolveLinksSync(session.cwd), true))}, in this ${kept.includes(rule) ? "project" : "session"}`;
  if (target === undefined) {
    if (rules.length === 0) {
      return { reply: 'There are no rules. Choosing "Always allow" in an approval makes one.' };
    }
    const lines = rules.map((rule, index) => `${index + 1}. ${describe(rule)}`);
    return {
      reply: `Always allowed:\n\n${lines.join("\n")}\n\nRemove one with \`/rules remove 1\`, or all with \`/rules remove all\`.`,
    };
  }

  const rule = rules[Number(target) - 1];
  if (!rule) throw new Error(`There is no rule ${target}. /rules lists them.`);
  if (kept.includes(rule)) await project.remove(rule);
  else approvals!.rules = approvals!.rules.filter((one) => one !== rule);
  return { reply: `No longer allowed: ${describe(rule)}.` };
};
