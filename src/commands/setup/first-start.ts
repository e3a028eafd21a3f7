import { run as login } from "../login.ts";
import type { SetupOptions } from "../../generated/command-options.gen.ts";
import { accountsOf } from "../../launcher/rehearsal/acp.ts";
import { findUsersDsh } from "../../launcher/rehearsal/users-dsh.ts";
import { chooseDsh } from "../../launcher/trial/choose.ts";
import { hasCode, messageOf } from "../../support/errors.ts";
import type { SettingFlags } from "../../support/settings.ts";
import { confirm } from "./confirm.ts";
import { fromDesktop, launchFor, otherHome } from "./launch.ts";

/** Does the slow and fallible first start here, where the user sees it, and not inside a client. */
export async function firstStart(
  { settings: flags, yes }: SetupOptions,
  env: Record<string, string>,
): Promise<void> {
  const { notice } = await chooseDsh(findUsersDsh(flags));
  if (notice) console.log(notice);
  console.log("Starting dsh as a client would.");
  const accounts = await accountsOf(fromDesktop({ ...launchFor("acp", flags), env }));
  if (accounts.length > 0) return console.log(`dsh is ready, with: ${accounts.join(", ")}.`);

  console.log(
    process.env.DEEPSEEK_API_KEY
      ? "dsh is ready, but its key is only in this shell, and an app started from the desktop may not get it."
      : "dsh is ready, but it has no key.",
  );
  const home = otherHome(env);
  if (!home && !yes && process.stdin.isTTY && (await offerLogin(flags))) return;
  const where = home ? ` with DSH_HOME set to ${home}` : "";
  console.log(`Run \`dsh-bridge login\`${where} to store one.`);
}

/** Whether a key was stored. Giving none does not fail a setup that is otherwise done. */
async function offerLogin(settings: SettingFlags): Promise<boolean> {
  if (!(await confirm("Store a DeepSeek API key now?"))) return false;
  try {
    await login({ settings });
    return true;
  } catch (error) {
    if (!hasCode(error, "invalid_usage") && !hasCode(error, "auth_required")) throw error;
    console.log(messageOf(error));
    return false;
  }
}
