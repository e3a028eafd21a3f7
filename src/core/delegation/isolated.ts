// What a message to an isolated task needs, so that its work stays in its copy.
import { pathToFileURL } from "node:url";
import type { Isolation } from "../isolation/copies.ts";
import { relocate } from "../isolation/relocate.ts";
import type { PromptPart } from "../prompt/parts.ts";
import type { Launch } from "../run/client.ts";
import type { Session } from "../session/session.ts";
import type { Prepared } from "../tasks/task.ts";
import type { Caller } from "./caller.ts";
import { checkFolders } from "./project.ts";

const PROJECT_PATH = /^(PATH|PWD|VIRTUAL_ENV|CONDA_PREFIX|\w+PATH|\w+_(DIR|ROOT|HOME))$/i;

export interface ReadyCopy {
  env: Launch["env"];
  adapt(message: Prepared): Prepared;
}

/** Undefined unless the session is isolated. A task that was applied or discarded gets a fresh copy. */
export async function readyCopy(caller: Caller, session: Session): Promise<ReadyCopy | undefined> {
  const { copies } = caller.bridge;
  const known = await copies.of(session);
  if (!known) return undefined;
  const lastTurn = session.ledger.turns.at(-1)?.number ?? 0;
  await checkFolders(caller, [known.workspace], session.settings.choices.permission);
  const { root, copyRoot, afterTurn } = await copies.inOrder.run(async () => {
    const isolation = (await copies.of(session))!;
    if (isolation.state === "unapplied") return isolation;
    await copies.renew(isolation, lastTurn);
    session.tellModel(
      `Your earlier changes were ${isolation.state}. Your folder is a fresh copy of the project as it is now.`,
    );
    return (await copies.of(session))!;
  });

  // An activated virtual environment, say, would otherwise run the original's code.
  const variables = Object.entries(caller.launch.env).map(([name, value]) => [
    name,
    value && PROJECT_PATH.test(name) && !name.startsWith("GIT_")
      ? relocate(value, root, copyRoot)
      : value,
  ]);
  const [from, to] = [root, copyRoot].map((path) => `${pathToFileURL(path).href}/`) as [
    string,
    string,
  ];
  const inCopy = (part: PromptPart): PromptPart =>
    "uri" in part && part.uri?.startsWith(from)
      ? { ...part, uri: to + part.uri.slice(from.length) }
      : part;
  const isFirst = lastTurn === afterTurn;
  return {
    env: Object.fromEntries(variables) as Launch["env"],
    adapt: ({ parts, terms: { verify, ...terms } }) => ({
      parts: [...parts.map(inCopy), ...(isFirst ? [explanationOf({ root, copyRoot })] : [])],
      // Agents often begin a command with `cd` to the project, which would check the wrong files.
      terms: {
        ...terms,
        verify: verify && { ...verify, command: relocate(verify.command, root, copyRoot) },
      },
    }),
  };
}

const explanationOf = ({ root, copyRoot }: Pick<Isolation, "root" | "copyRoot">): PromptPart => ({
  type: "instructions",
  text: `You work in ${copyRoot}, your own copy of ${root}. Read any path in the original as the same path in the copy, and change only the copy. Its installed packages are shared, and cannot be changed in place.`,
});
