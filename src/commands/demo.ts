import { caller } from "./demo/caller.ts";
import { editor } from "./demo/editor.ts";
import { Screen } from "./demo/screen.ts";
import type { DemoOptions } from "../generated/command-options.gen.ts";
import { playAcpTurn } from "../launcher/rehearsal/acp-turn.ts";
import { playMcpTurn } from "../launcher/rehearsal/mcp-turn.ts";
import { withStage } from "../launcher/rehearsal/stage.ts";
import { findUsersDsh } from "../launcher/rehearsal/users-dsh.ts";
import { chooseDsh } from "../launcher/trial/choose.ts";
import { BridgeError, messageOf } from "../support/errors.ts";
import { paint } from "../support/paint.ts";

export async function run({ settings }: DemoOptions): Promise<number> {
  const screen = new Screen();
  // Nobody watches a pipe.
  const paceMs = process.stdout.isTTY ? 35 : 0;
  screen.heading(
    "dsh-bridge demo",
    "The model is a script, so no key is needed. dsh, its tools and its sandbox are real.",
  );
  try {
    const situation = findUsersDsh(settings);
    const { dsh, version, notice } = await chooseDsh(situation);
    if (notice) screen.line("notice", notice);
    await withStage({ ...situation, dsh, version }, async (stage) => {
      screen.heading("In an editor, over ACP", `Starting dsh in ${stage.project}`);
      await playAcpTurn(stage, editor(screen, paceMs));
      screen.heading(
        "Under another agent, over MCP",
        "The same bug, handed to dsh as Claude Code, Cursor or Codex would.",
      );
      await playMcpTurn(stage, caller(screen, stage.project, paceMs));
    });
  } catch (error) {
    screen.endLine();
    const { code } = BridgeError.from(error);
    throw new BridgeError(
      code,
      `${messageOf(error)}\n\`dsh-bridge doctor\` checks each part, and names the remedy.`,
    );
  }
  screen.line(
    "end",
    `The scratch folder is gone. To use dsh in your own editor, run ${paint("bold", "dsh-bridge setup")}.`,
  );
  return 0;
}
