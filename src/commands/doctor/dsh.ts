import { TESTED_DSH } from "../../dsh/api/version.ts";
import type { Situation } from "../../launcher/dsh/find.ts";
import type { Verdict } from "../../launcher/dsh/verdicts.ts";
import type { Subject } from "../../launcher/rehearsal/stage.ts";
import { findUsersDsh } from "../../launcher/rehearsal/users-dsh.ts";
import { choiceFor, chooseDsh, describeFault } from "../../launcher/trial/choose.ts";
import { judge } from "../../launcher/trial/judge.ts";
import { runTrial } from "../../launcher/trial/trial.ts";
import { SUPPORTED_DSH } from "../../package.ts";
import type { SettingFlags } from "../../support/settings.ts";
import type { Check } from "./report.ts";

const SOURCES = {
  setting: "as configured",
  path: "from PATH",
  home: "from DSH_HOME",
  pinned: "the pinned one",
};

/** The check of which dsh runs, and that dsh, for the checks that follow a pass. */
export function examineDsh(flags: SettingFlags): { check: Check; subject(): Subject } {
  let subject: Subject;
  const check: Check = {
    id: "dsh",
    title: "dsh",
    needs: ["settings"],
    remedy: `Use another dsh (${SUPPORTED_DSH}), or upgrade dsh-bridge. \`--dsh pinned\` names the one that it is tested on.`,
    async run() {
      const situation = findUsersDsh(flags);
      const isJudged = flags.dsh !== undefined && situation.dsh.source !== "pinned";
      const { dsh, version, notice } = isJudged
        ? await choiceFor(situation, await judgeAlone(situation))
        : await chooseDsh(situation, { afresh: true });
      subject = { ...situation, dsh, version };
      if (notice) {
        const remedy = "Nothing has to be done. To run your own dsh, upgrade it or dsh-bridge.";
        return { status: "warning", detail: notice, remedy };
      }
      const standing =
        isJudged || version !== TESTED_DSH ? "It passed the trial." : "It is a tested version.";
      return `${version}, ${SOURCES[dsh.source]} (${dsh.path}). ${standing}`;
    },
  };
  return { check, subject: () => subject };
}

/** With --dsh the question is about that dsh. So nothing stands in for it, and its version is not taken on trust. */
async function judgeAlone(situation: Situation): Promise<Verdict> {
  let verdict = await judge(situation, { afresh: true });
  if (!verdict.fault && verdict.version === TESTED_DSH) {
    verdict = await runTrial({ ...situation, version: TESTED_DSH });
  }
  if (verdict.fault) throw new Error(describeFault(situation.dsh, verdict));
  return verdict;
}
