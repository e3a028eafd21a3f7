import { existsSync } from "node:fs";
import { separateHome } from "../../dsh/api/home.ts";
import { TESTED_DSH } from "../../dsh/api/version.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { sentence } from "../../support/text.ts";
import { pinnedDsh, type Dsh, type Situation } from "../dsh/find.ts";
import { homeUseOfPinned, type HomeUse } from "../dsh/homes.ts";
import { installPinnedDsh } from "../dsh/install.ts";
import { readVerdict, saveVerdict, type Verdict } from "../dsh/verdicts.ts";
import { askVersion, judge, judgeBoot } from "./judge.ts";

/** The dsh that runs, and where. */
export interface Choice {
  dsh: Dsh;
  version: string;
  /** Its `$DSH_HOME`. */
  home: string;
  homeUse: HomeUse;
  /** For the user, if this is not simply their own dsh in their own home. */
  notice?: string | undefined;
}

/** The user's dsh if it is a tested version or passes the trial, and otherwise the pinned one, installed. */
export async function chooseDsh(
  situation: Situation,
  options = { afresh: false },
): Promise<Choice> {
  const isPinned = situation.dsh.source === "pinned";
  return isPinned ? choosePinned(situation) : choiceFor(situation, await judge(situation, options));
}

export async function choiceFor(situation: Situation, verdict: Verdict): Promise<Choice> {
  const { version, fault } = verdict;
  if (fault || !version) return choosePinned(situation, verdict);
  return { dsh: situation.dsh, version, home: situation.home, homeUse: "own" };
}

/** What to try after `failed` did not boot. Undefined if the fault is in the user's own configuration. */
export async function chooseAgain(
  situation: Situation,
  failed: Choice,
): Promise<Choice | undefined> {
  const { dsh, version } = failed;
  if (readVerdict(situation)?.isOnTrial) return undefined;
  if (dsh.path === pinnedDsh(situation.cacheDir).path) {
    // The unpacked copy does not run on every build of Node, and the executable brings its own.
    if (existsSync(dsh.path) || !(await judgeBoot({ ...situation, dsh }, version)).fault) {
      return undefined;
    }
    await installPinnedDsh(situation, { needsExecutable: true });
    return failed;
  }
  // A host refuses to run as another version than the one that was judged.
  if ((await askVersion(situation)).version !== version) {
    return chooseDsh(situation, { afresh: true });
  }
  const verdict = await judgeBoot(situation, version);
  return verdict.fault ? choosePinned(situation, saveVerdict(situation, verdict)) : undefined;
}

export const describeFault = ({ path }: Dsh, { version, fault }: Verdict): string =>
  sentence(`Your dsh${version ? ` ${version}` : ""} (${path}) ${fault}`);

/** `verdict` is on the user's own dsh, if they have one. */
async function choosePinned(situation: Situation, verdict?: Verdict): Promise<Choice> {
  const why = verdict && describeFault(situation.dsh, verdict);
  await installPinnedDsh(situation).catch((error: unknown) => {
    throw why ? new BridgeError("dsh_unavailable", `${why} ${messageOf(error)}`) : error;
  });
  const homeUse = homeUseOfPinned(situation.home, verdict);
  const isSeparate = homeUse === "separate";
  const notice = [
    why && `${why} The pinned dsh ${TESTED_DSH} runs in its place.`,
    !why &&
      isSeparate &&
      `The pinned dsh ${TESTED_DSH} runs, and ${situation.home} belongs to another version.`,
    isSeparate &&
      "It has your key, providers, instructions and skills, and keeps its sessions apart until your own dsh takes over.",
    why && "After you upgrade dsh or dsh-bridge, yours is tried again.",
  ].filter(Boolean);
  return {
    dsh: pinnedDsh(situation.cacheDir),
    version: TESTED_DSH,
    home: isSeparate ? separateHome(situation.home) : situation.home,
    homeUse,
    notice: notice.join(" ") || undefined,
  };
}
