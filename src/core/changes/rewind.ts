import { prepareRewind } from "../../dsh/agent/rewind.ts";
import { BridgeError } from "../../support/errors.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { promptAt } from "./prompts.ts";
import { listPaths, undoQuietly, type Outcome, type UndoOptions } from "./undo.ts";

/** Takes the files and the conversation back to before a prompt. On a conflict neither changes. */
export async function rewind(
  checkpoints: Checkpoints,
  count: number,
  options: UndoOptions,
): Promise<Outcome> {
  const { session } = checkpoints;
  const agent = session.isStored ? await session.openAgent() : undefined;
  const { first } = promptAt(session, count);
  const forget = prepareRewind(agent!.raw, first.startSeq);
  if (!forget) {
    const message = `That prompt has been compacted into a summary, so this thread cannot go back to it. /fork ${count} starts a new thread from there, and /undo takes back the files.`;
    throw new BridgeError("invalid_params", message);
  }
  const rewound = session.ledger.turns.slice(first.index).map(({ number }) => number);
  const outcome = await undoQuietly(checkpoints, rewound, { ...options, rewound });
  if (outcome.conflicts.length > 0) return outcome;
  await session.jobs.stop(
    ({ run }) => run.turns.some(({ number }) => rewound.includes(number)),
    "The user rewound the conversation to before they began.",
  );
  const left = outcome.left.map(({ path }) => path);
  const except = left.length > 0 ? `, except for ${listPaths(checkpoints, left)}` : "";
  forget(
    `The user rewound the conversation to this point. The changes that you made to files after it were taken back${except}.`,
  );
  await agent!.flush();
  return outcome;
}
