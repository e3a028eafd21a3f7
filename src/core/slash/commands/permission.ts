import { codeSpan } from "../../../support/markdown.ts";
import { oneLine } from "../../../support/text.ts";
import { withMode } from "../../policy/modes.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = async (input, { session, client }) => {
  const { settings } = session;
  const { current, choices } = (await settings.pickers()).mode;
  const menu = choices
    .map(({ value, name, description = "" }) =>
      `- **${name}** (${codeSpan(value)}${value === current ? ", in use" : ""}). ${description}`.trim(),
    )
    .join("\n");
  if (!input) return { reply: `${menu}\n\nSwitch with, for example, \`/permission read-only\`.` };

  const mode = choices.find(({ value, name }) =>
    [value, name].some((known) => known.toLowerCase() === input.toLowerCase()),
  );
  if (!mode) {
    throw new Error(
      `There is no mode ${codeSpan(oneLine(input, 80))}. Pick one of these:\n\n${menu}`,
    );
  }
  client.ceiling?.check(withMode(settings.choices, mode.value).permission, session.writableFolders);
  await settings.setMode(mode.value);
  return {
    reply:
      `The mode is now **${mode.name}** (${codeSpan(mode.value)}). ${mode.description ?? ""}`.trim(),
  };
};
