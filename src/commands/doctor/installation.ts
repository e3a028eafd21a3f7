import satisfies from "semver/functions/satisfies.js";
import manifest from "../../../package.json" with { type: "json" };
import { cacheFolder } from "../../launcher/dsh/pinned.ts";
import { ownPatchFile } from "../../launcher/profile/files.ts";
import { dshHome } from "../../dsh/api/home.ts";
import { CLI_FILE } from "../../package.ts";
import { accountsOf } from "../../launcher/rehearsal/acp.ts";
import { makeScratchFolder } from "../../launcher/rehearsal/stage.ts";
import { removeFolder } from "../../support/files.ts";
import { readSettings, type SettingFlags } from "../../support/settings.ts";
import { askPrivateHost } from "../../launcher/hosts/connect.ts";
import { describeTrial } from "../login.ts";
import type { Check } from "./report.ts";

const KEY_REMEDIES = {
  no_balance: "Top it up at https://platform.deepseek.com.",
  unknown: "If DeepSeek is your provider, check the network, any proxy and DEEPSEEK_BASE_URL.",
};

/** What this shell would run, on the user's real home. No prompt is sent. */
export function installationChecks(
  flags: SettingFlags,
  dshCheck: Check,
  triesKey = false,
): Check[] {
  const home = dshHome();
  let accounts: string[] = [];
  return [
    {
      id: "node",
      title: "Node",
      remedy: `Install Node ${manifest.engines.node}.`,
      run() {
        const found = `${process.versions.node} (${process.execPath})`;
        if (satisfies(process.versions.node, manifest.engines.node, { includePrerelease: true })) {
          return found;
        }
        throw new Error(`${found} is too old.`);
      },
    },
    {
      id: "settings",
      title: "Settings",
      remedy: "Correct it, or unset it.",
      run() {
        const names = Object.keys(readSettings(flags, process.env)).join(", ");
        return names ? `Set by a flag or a variable: ${names}` : "No flag or variable is set.";
      },
    },
    {
      id: "cache",
      title: "Cache",
      needs: ["settings"],
      remedy: "Make it writable, or set DSH_BRIDGE_CACHE_DIR to another folder.",
      run() {
        const folder = cacheFolder(readSettings(flags, process.env));
        removeFolder(makeScratchFolder(folder));
        return `It is writable (${folder})`;
      },
    },
    dshCheck,
    {
      id: "profile",
      title: "Profile",
      needs: ["dsh"],
      remedy: `If the turns below pass, the fault is in your configuration: start with ${ownPatchFile(home)}.`,
      async run() {
        const argv = [
          process.execPath,
          CLI_FILE,
          "acp",
          ...(flags.dsh ? ["--dsh", flags.dsh] : []),
        ];
        accounts = await accountsOf({ argv, env: process.env, cwd: process.cwd() });
        return "It boots, with your patches and plugins.";
      },
    },
    {
      id: "key",
      title: "Key",
      needs: ["profile"],
      remedy: "Run `dsh-bridge login`.",
      async run() {
        if (accounts.length === 0) throw new Error("dsh has no key, account or other provider.");
        if (!triesKey) {
          return `Found: ${accounts.join(", ")}. Add --try-key to try it against DeepSeek.`;
        }
        const trial = await askPrivateHost("tryKey", {}, flags);
        const detail = describeTrial(trial);
        if (trial.verdict === "refused") throw new Error(detail);
        if (trial.verdict === "accepted") return detail;
        return { status: "warning", detail, remedy: KEY_REMEDIES[trial.verdict] };
      },
    },
  ];
}
