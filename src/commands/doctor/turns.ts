import { playAcpTurn } from "../../launcher/rehearsal/acp-turn.ts";
import { playMcpTurn } from "../../launcher/rehearsal/mcp-turn.ts";
import { withStage, type Stage, type Subject } from "../../launcher/rehearsal/stage.ts";
import type { Check } from "./report.ts";
import { sandboxCheck } from "./sandbox.ts";

const REMEDY = `This dsh and this dsh-bridge do not work together. Upgrade dsh-bridge, or set DSH_BRIDGE_DSH to \`pinned\`, which is the one it is tested on.`;

/** A dsh release can boot cleanly and still fail every turn, so only these prove one. */
export function turnChecks(subject: () => Subject): Check[] {
  const turn = (protocol: string, play: (stage: Stage) => Promise<string>): Check => ({
    id: `${protocol.toLowerCase()}-turn`,
    title: `${protocol} turn`,
    needs: ["sandbox"],
    remedy: REMEDY,
    run: async () =>
      `Switched to ${await withStage(subject(), play)}, ran tools, and held an edit for approval.`,
  });
  return [
    sandboxCheck(subject, REMEDY),
    turn("ACP", (stage) => playAcpTurn(stage, { paceMs: 0 })),
    turn("MCP", playMcpTurn),
  ];
}
