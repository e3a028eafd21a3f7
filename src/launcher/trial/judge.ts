import { existsSync } from "node:fs";
import { join } from "node:path";
import coerce from "semver/functions/coerce.js";
import satisfies from "semver/functions/satisfies.js";
import { bridgePath } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import { SUPPORTED_DSH } from "../../package.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { redactor } from "../../support/secrets.ts";
import { oneLine } from "../../support/text.ts";
import type { Situation } from "../dsh/find.ts";
import { trustedVariables, withNodeFor } from "../dsh/path.ts";
import { inTurn, report } from "../dsh/progress.ts";
import { runProgram } from "../dsh/run.ts";
import { readVerdict, saveVerdict, type Verdict } from "../dsh/verdicts.ts";

const VERSION_LIMIT_SECONDS = 15;

/** A trial is rare, and its code is large. */
const loadTrial = () => import("./trial.ts");

/** Whether the dsh that was found may run. `afresh` sets an earlier verdict aside. */
export async function judge(situation: Situation, { afresh = false } = {}): Promise<Verdict> {
  const known = readVerdict(situation);
  if (known?.isOnTrial || (known && !known.fault && !afresh)) return known;

  // Asked even after a failure, since an upgrade behind a version manager's shim changes no file that we know.
  const asked = await askVersion(situation);
  const { version } = asked;
  if (version === undefined) return asked;
  if (!satisfies(version, SUPPORTED_DSH, { includePrerelease: true })) {
    return { version, fault: `is too old, since dsh-bridge needs ${SUPPORTED_DSH}` };
  }
  const earlier = () => {
    const verdict = afresh ? undefined : readVerdict(situation);
    return verdict?.version === version ? verdict : undefined;
  };
  if (version === TESTED_DSH) {
    // Remembering it only saves asking again, which is no reason for `demo` to make a home.
    const hasHome = existsSync(situation.home);
    return earlier() ?? (hasHome ? saveVerdict(situation, { version }) : { version });
  }

  const lock = join(makePrivateFolderSync(bridgePath(situation.home)), "trial");
  const onWait = () =>
    report(situation, `Waiting for another process that is trying dsh ${version}.`);
  const tryIt = async () => {
    report(situation, `Trying dsh ${version} on a scripted task, once. It takes a few seconds.`);
    return saveVerdict(situation, await (await loadTrial()).runTrial({ ...situation, version }));
  };
  return earlier() ?? inTurn(lock, onWait, async () => earlier() ?? tryIt());
}

/** After a failed boot: whether it also fails without the user's patches and plugins. */
export async function judgeBoot(situation: Situation, version: string): Promise<Verdict> {
  return (await loadTrial()).runTrial(
    { ...situation, version, startSeconds: 4 * situation.startSeconds },
    [],
  );
}

export async function askVersion({ dsh, env, home, startSeconds }: Situation): Promise<Verdict> {
  const { failure, stdout, stderr } = await runProgram([dsh.path, "--version"], {
    env: withNodeFor(dsh.path, trustedVariables({ env, home })),
    limitMs: Math.ceil(Math.min(startSeconds, VERSION_LIMIT_SECONDS) * 1000),
  });
  const version = !failure && coerce(stdout.trim().split("\n").at(-1), { includePrerelease: true });
  if (version) return { version: version.version };
  const output = oneLine(redactor(env)(`${stdout}${stderr}`.replace(/^\s+at .*\n/gm, "")), 300);
  return {
    fault: `does not start: \`--version\` ${failure ?? "gave no version"}${output && `: ${output}`}`,
  };
}
