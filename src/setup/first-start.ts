import type { SetupOptions } from "../generated/command-options.gen.ts";
import { accountsOf } from "../rehearsal/acp.ts";
import { usersDsh } from "../rehearsal/users-dsh.ts";
import { confirm } from "./confirm.ts";
import { fromDesktop, launchFor, otherHome } from "./launch.ts";

/** Does the slow and fallible first start here, where the user sees it, and not inside a client. */
export async function firstStart(
  { settings: flags, yes }: SetupOptions,
  env: Record<string, string>,
): Promise<void> {
  await usersDsh(flags);
  console.log("Starting dsh as a client would.");
  const accounts = await accountsOf(fromDesktop({ ...launchFor("acp", flags), env }));
  if (accounts.length > 0) return console.log(`dsh is ready, with: ${accounts.join(", ")}.`);

  console.log(
    process.env.DEEPSEEK_API_KEY
      ? "dsh is ready, but its key is only in this shell, and an app started from the desktop may not get it."
      : "dsh is ready, but it has no key.",
  );
  const home = otherHome(env);
  if (home) console.log(`Run \`dsh-bridge login\` with DSH_HOME set to ${home} to store one.`);
  else if (!yes && process.stdin.isTTY && (await confirm("Store a DeepSeek API key now?"))) {
    await (await import("../cli/commands/login.ts")).run({ settings: flags });
  } else console.log("Run `dsh-bridge login` to store one.");
}
