import { loadSlashCommands } from "../../model/slash.ts";
import { headingsOf, PATHS } from "../lib/links.ts";
import { blocks, code, fence, heading, sentences, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

export function slashPage(): Page {
  const commands = loadSlashCommands();
  return {
    path: PATHS.slash,
    title: "Slash commands",
    summary: "The commands that the bridge adds to an editor's conversation.",
    source: "schemas/slash",
    body: [
      "Type one as a prompt. Your own command or skill of the same name runs in its place. The menu also lists your skills, and dsh's own commands, such as `/goal` and `/plan`.",
      table(
        ["Command", "What it does"],
        commands.map(({ name, summary }) => [headingsOf(PATHS.slash)(`/${name}`), summary]),
      ),
      ...commands.map(({ name, summary, description, input, skipsQueue, examples }) =>
        blocks(
          heading(2, `/${name}`),
          sentences(
            `${summary}.`,
            description,
            skipsQueue && "It runs at once, even during a turn.",
          ),
          input && ["Usage: ", code(`/${name} ${input.hint}`)],
          fence("text", examples.join("\n")),
        ),
      ),
    ],
  };
}
