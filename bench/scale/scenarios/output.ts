import assert from "node:assert/strict";
import { CAPABILITY_DECLARATIONS } from "../../../src/generated/acp/capabilities.gen.ts";
import { Host } from "../harness/host.ts";
import type { Sheet } from "../harness/sheet.ts";

const MEGABYTES = 20;

export default async function output(sheet: Sheet): Promise<void> {
  await using host = await Host.start(sheet);
  const { editor } = host;
  const clientCapabilities = CAPABILITY_DECLARATIONS.terminals;
  await editor.agent.request("initialize", { protocolVersion: 1, clientCapabilities });
  let latest = "";
  editor.agent.notifications.on("session/update", ({ update }) => {
    latest = (latest + (update._meta?.terminal_output?.data ?? "")).slice(-100);
  });
  const sessionId = await editor.newSession();
  const run = (command: string) => {
    const calls = [{ name: "bash", input: { description: "Print", command } }];
    return editor.turn(sessionId, { calls }, { text: "Printed." });
  };

  await run("true");
  const flood = `yes 'a line of a build log' | head -c ${MEGABYTES * sheet.scale}M; echo THE END`;
  await host.measure("A command prints 20 → 200 MB", () => run(flood));
  assert.match(latest, /THE END\n$/);
}
