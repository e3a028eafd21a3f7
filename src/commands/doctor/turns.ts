import { playAcpTurn } from "../../launcher/rehearsal/acp-turn.ts";
import { playMcpTurn } from "../../launcher/rehearsal/mcp-turn.ts";
import { withStage, type Stage } from "../../launcher/rehearsal/stage.ts";
import { PINNED_WHEEL } from "../../launcher/dsh/pinned.ts";
import type { SettingFlags } from "../../support/settings.ts";
import type { Check } from "./report.ts";
import { sandboxCheck } from "./sandbox.ts";

const REMEDY = `This dsh and this dsh-bridge do not work together. Upgrade dsh-bridge, or set DSH_BRIDGE_DSH to another dsh; ${PINNED_WHEEL.version} is the one it is tested on.`;

/** A dsh release can boot cleanly and still fail every turn, so only these prove one. */
export function turnChecks(flags: SettingFlags): Check[] {
  const turn = (protocol: string, play: (stage: Stage) => Promise<string>): Check => ({
    id: `${protocol.toLowerCase()}-turn`,
    title: `${protocol} turn`,
    needs: ["sandbox"],
    remedy: REMEDY,
    run: async () =>
      `Switched to ${await withStage(flags, play)}, ran tools, and held an edit for approval.`,
  });
  return [
    sandboxCheck(flags, REMEDY),
    turn("ACP", (stage) => playAcpTurn(stage, { paceMs: 0 })),
    turn("MCP", playMcpTurn),
  ];
}
