import { execFile } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { promisify } from "node:util";
import { newUser } from "../../onboarding/user.ts";
import { afterTest } from "../../support/checks.ts";
import { scratchFolder, sharedRig } from "../../support/rig.ts";

const run = promisify(execFile);
const WITHOUT_START_UP_FILES = { bash: "--norc", zsh: "--no-rcs" };

/** A new user's interactive shell, in an empty folder, with this version of npm and nothing installed. */
export async function newShell(name, npmVersion, files) {
  const [tools, prefix, folder] = [scratchFolder(), scratchFolder(), scratchFolder()];
  await run("npm", ["install", "--prefix", tools, "--no-audit", "--no-fund", `npm@${npmVersion}`]);
  const { DEEPSEEK_BASE_URL } = (await sharedRig()).model.env;
  const user = newUser({
    files,
    env: {
      DEEPSEEK_BASE_URL,
      npm_config_prefix: prefix,
      npm_config_audit: "false",
      npm_config_update_notifier: "false",
    },
  });
  const first = [join(prefix, "bin"), join(tools, "node_modules/.bin"), dirname(process.execPath)];
  user.env.PATH = [...first, user.env.PATH].join(delimiter);
  afterTest(() => user.run(["stop"]));
  return {
    prefix,
    read: user.read,
    /** Gives what the commands printed, and rejects at the first that fails. */
    async paste(commands, { answers = "", cwd = folder } = {}) {
      const args = [WITHOUT_START_UP_FILES[name], "-i", "-e", "-c", commands];
      const running = run(name, args, { env: user.env, cwd });
      running.child.stdin.on("error", () => {}).end(answers);
      return (await running).stdout;
    },
  };
}
