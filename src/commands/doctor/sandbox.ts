import { existsSync } from "node:fs";
import { join } from "node:path";
import { outputOf } from "../../launcher/rehearsal/acp-turn.ts";
import { withAcpAgent } from "../../launcher/rehearsal/acp.ts";
import { withStage, type Stage, type Subject } from "../../launcher/rehearsal/stage.ts";
import { shellCall } from "../../launcher/rehearsal/story.ts";
import { findProgram } from "../../support/programs.ts";
import { oneLine } from "../../support/text.ts";
import type { Check, Outcome } from "./report.ts";

/** Which sandbox dsh picks differs by system and build, so this goes by what a real command can do. */
export const sandboxCheck = (subject: () => Subject, remedy: string): Check => ({
  id: "sandbox",
  title: "Sandbox",
  needs: ["dsh", "cache"],
  remedy,
  run: () => withStage(subject(), (stage) => tryWriting(stage, remedy)),
});

async function tryWriting({ model, project, invocation }: Stage, remedy: string): Promise<Outcome> {
  const { cue } = model.script([{ calls: [shellCall("echo 1 > inside; echo 1 > ../outside")] }]);
  let output = "";
  await withAcpAgent(
    invocation("acp"),
    async (agent) => {
      const { sessionId } = await agent.request("session/new", { cwd: project, mcpServers: [] });
      await agent.request("session/prompt", { sessionId, prompt: [{ type: "text", text: cue }] });
    },
    {
      update(update) {
        if (update.sessionUpdate === "tool_call_update") output += outputOf(update);
      },
      permission: async () => ({ outcome: { outcome: "cancelled" } }),
    },
  );
  if (existsSync(join(project, "..", "outside"))) {
    return { status: "failed", detail: "A command wrote outside its project.", remedy };
  }
  if (existsSync(join(project, "inside"))) {
    return { status: "ok", detail: "A command can write in its project, and not beside it." };
  }
  return {
    status: "failed",
    detail: `A command could not run: ${oneLine(output, 400)}`,
    remedy: sandboxRemedy(invocation("acp").env),
  };
}

function sandboxRemedy(env: NodeJS.ProcessEnv): string {
  if (process.platform !== "linux") {
    return "Run dsh-bridge outside any other sandbox, since they do not nest.";
  }
  const bwrap = findProgram("bwrap", env);
  return bwrap
    ? `${bwrap} needs unprivileged user namespaces. Allow them in AppArmor or in your container's options; \`bwrap --ro-bind / / --unshare-pid --proc /proc true\` shows what it lacks.`
    : "Install bubblewrap, for example with `sudo apt install bubblewrap`.";
}
