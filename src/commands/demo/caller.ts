import { dirname } from "node:path";
import { paint } from "../../support/paint.ts";
import type { McpAudience } from "../../launcher/rehearsal/mcp-turn.ts";
import type { Screen } from "./screen.ts";

/** Shows what a calling agent sends and gets back, and the one question that goes to its user. */
export function caller(screen: Screen, project: string, paceMs: number): McpAudience {
  let block = "";
  let isAsking = false;
  const shorten = (text: string) => text.replaceAll(dirname(project), "…");
  const fields = (arrow: string, values: object) => {
    for (const [name, value] of Object.entries(values)) {
      screen.line(
        block,
        `  ${paint("dim", `${arrow} ${name}:`)} ${shorten(JSON.stringify(value))}`,
      );
    }
  };
  return {
    calling(tool, input) {
      screen.line((block = tool), `${paint("cyan", "●")} ${paint("bold", tool)}`);
      fields("→", input);
    },
    progress(message) {
      if (!isAsking) screen.line(block, paint("dim", `  … ${message}`));
    },
    async approving(message) {
      isAsking = true;
      screen.detail(block, `${paintPatch(shorten(message).replace(/\n+/g, "\n").trimEnd())}\n`);
      await screen.answer(
        block,
        "The user is asked, never the calling agent. Approve?",
        "Yes",
        paceMs,
      );
      isAsking = false;
    },
    ran: ({ finish_reason, reply, files_changed }) =>
      fields("←", { finish_reason, reply, files_changed }),
    compared: ({ diff }) => screen.detail(block, paintPatch(diff)),
  };
}

const paintPatch = (text: string) =>
  text.replace(/^[-+](?![-+]{2} ).*/gm, (line) =>
    paint(line.startsWith("+") ? "green" : "red", line),
  );
