import { fill } from "../../../src/commands/contract/steps.ts";
import type { AgentMethods } from "../../../src/generated/acp/methods.gen.ts";
import { METHOD_PROBES } from "../../../src/generated/acp/probes.gen.ts";
import type { Host } from "../harness/host.ts";
import { medianOf, type Trial } from "../harness/repeat.ts";
import type { Sheet } from "../harness/sheet.ts";

/** Times each method of the table with its first example, on a session that the editor holds. */
export async function timeMethods(sheet: Sheet, host: Host, sessionId: string): Promise<void> {
  const { agent } = host.editor;
  const cwd = host.seat.project;
  const copy = async () => ({
    sessionId: (await agent.request<{ sessionId: string }>("session/fork", { sessionId, cwd }))
      .sessionId,
  });

  // These would leave nothing for the next call, or give no answer.
  const special: Partial<Record<keyof AgentMethods, Trial>> = {
    async "session/close"() {
      await agent.request("session/resume", { sessionId, cwd });
      await agent.request("session/set_title", { sessionId, title: "Opens its agent" });
      return () => agent.request("session/close", { sessionId });
    },
    async "session/delete"() {
      const params = await copy();
      await agent.request("session/resume", { sessionId, cwd });
      return () => agent.request("session/delete", params);
    },
    async "session/cancel"() {
      const { promise: begun, resolve: onDelta } = Promise.withResolvers<string>();
      const text = host.seat.cue([{ text: "Working.", onDelta, ending: "hang" }]);
      const turn = agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
      await begun;
      return () => {
        agent.send({ method: "session/cancel", params: { sessionId } });
        return turn;
      };
    },
  };

  for (const { method, probes } of METHOD_PROBES.filter(({ side }) => side === "agent")) {
    const params = fill(probes[0]!.params as object, { session: sessionId, cwd });
    const plain: Trial = async () => () => agent.request(method, params);
    const trial = special[method as keyof AgentMethods] ?? plain;
    sheet.add("ACP method", `\`${method}\``, await medianOf(trial));
  }
}
