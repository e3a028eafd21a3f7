import { FrameChecker } from "../../../src/commands/contract/frame-checker.ts";
import { CLI_FILE } from "../../../src/package.ts";
import { afterTest, violations } from "../../support/checks.ts";
import { privateRig, scratchFolder } from "../../support/rig.ts";
import { Zed } from "./zed.ts";

export const ENDED = { result: { stopReason: "end_turn" } };

/** A new thread. The test fails if a frame breaks its schema, or if Zed drops one. */
export async function openThread(files, options = {}) {
  // Zed draws on the CPU, and may be slow to answer.
  const rig = await privateRig({ env: { DSH_BRIDGE_EDITOR_SECONDS: "90" } });
  const project = scratchFolder(files);
  const agent = { command: process.execPath, args: [CLI_FILE, "acp"], env: rig.env };
  const zed = await Zed.start({ home: rig.home, project, agent, ...options });
  afterTest(async () => {
    await zed.close();
    violations.push(...zed.complaints, ...problemsIn(zed.wire.entries));
  });
  await zed.newThread();
  return { rig, project, zed };
}

const problemsIn = (entries) =>
  [...Map.groupBy(entries, ({ process }) => process).values()].flatMap((connection) => {
    const checker = new FrameChecker();
    return connection.flatMap(
      ({ from, frame }) =>
        (from === "agent" ? checker.fromAgent(frame) : checker.fromClient(frame)) ?? [],
    );
  });
