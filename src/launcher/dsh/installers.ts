// The wheel is fetched with the user's own uv or pip, so that their mirrors, proxies and certificates apply.
import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { findTrustedProgram } from "../../dsh/sandbox/programs.ts";
import type { Situation } from "./find.ts";
import { startFolder, trustedVariables, withExtraPath } from "./path.ts";
import { runProgram } from "./run.ts";

export interface Installer {
  name: "uv" | "pip";
  /** Up to and including `install` and its own options. Neither keeps the wheel in its cache. */
  command: string[];
}

const UV = ["pip", "install", "--no-cache"];
// The wheel's Python code is never run, so any Python's pip will do.
const PIP = [
  "--ignore-requires-python",
  "--disable-pip-version-check",
  "--no-compile",
  "--no-cache-dir",
];
const PROBE_LIMIT_MS = 30_000;

/** The ones that work, best first. Each is looked for only once the one before it has failed. */
export async function* installers(
  { env, home }: Pick<Situation, "env" | "home">,
  platform = process.platform,
): AsyncGenerator<Installer> {
  const wider = withExtraPath(env, usualFolders(env, platform).join(delimiter));
  const find = (name: string, PATH: string) =>
    findTrustedProgram(name, { ...env, PATH }, home, startFolder());
  const path = wider.PATH ?? wider.Path ?? "";
  const uv = find("uv", path);
  if (uv) yield { name: "uv", command: [uv, ...UV] };

  const names = platform === "win32" ? ["py", "python", "python3"] : ["python3", "python"];
  const folders = path.split(delimiter).filter(Boolean);
  const found = names.flatMap((name) => folders.flatMap((PATH) => find(name, PATH) ?? []));
  for (const python of new Set(found)) {
    if (platform === "darwin" && isAppleStub(python)) continue;
    // This also rules out Windows' `python`, which without arguments would open the Store.
    const probe = await runProgram([python, "-m", "pip", "--version"], {
      env: trustedVariables({ env, home }),
      limitMs: PROBE_LIMIT_MS,
    });
    if (!probe.failure) {
      return yield { name: "pip", command: [python, "-m", "pip", "install", ...PIP] };
    }
  }
}

/** Where these programs are installed. An app started from the desktop has none of them on PATH. */
function usualFolders(env: NodeJS.ProcessEnv, platform: string): string[] {
  const home = env.HOME ?? homedir();
  const own = [join(home, ".local", "bin"), join(home, ".cargo", "bin")];
  if (platform === "darwin") {
    const pythonOrg = "/Library/Frameworks/Python.framework/Versions/Current/bin";
    return [...own, "/opt/homebrew/bin", "/usr/local/bin", pythonOrg];
  }
  if (platform !== "win32") return own;
  const local = env.LOCALAPPDATA ?? join(home, "AppData", "Local");
  const pythons = join(local, "Programs", "Python");
  const versions = existsSync(pythons)
    ? readdirSync(pythons).map((name) => join(pythons, name))
    : [];
  return [
    ...own,
    join(local, "Microsoft", "WinGet", "Links"),
    ...versions,
    env.SystemRoot ?? [],
  ].flat();
}

/** Without Apple's developer tools, running it only opens a dialog that offers them. */
const isAppleStub = (python: string) =>
  realpathSync(python) === "/usr/bin/python3" &&
  !["/Library/Developer/CommandLineTools/usr/bin", "/Applications/Xcode.app"].some(existsSync);

const LINUX_COMMANDS = {
  "apt-get": "sudo apt install python3-pip",
  dnf: "sudo dnf install python3-pip",
  pacman: "sudo pacman -S python-pip",
  zypper: "sudo zypper install python3-pip",
};

/** The one command that gives this system an installer. */
export function commandForInstaller(platform = process.platform): string {
  if (platform === "win32") return "winget install astral-sh.uv";
  if (platform === "darwin") return "xcode-select --install";
  const known = Object.entries(LINUX_COMMANDS).find(([manager]) =>
    existsSync(`/usr/bin/${manager}`),
  );
  return known?.[1] ?? "python3 -m ensurepip --user";
}
