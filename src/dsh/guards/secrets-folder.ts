// dsh's sandbox limits writes, not reads or the network. With the HTTP token an agent could start
// work in any other folder, so every way that it has to read a file is closed for the token's folder.
import { basename, resolve } from "node:path";
import { makePrivateFolderSync } from "../../support/files.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import type { DshContext } from "../api/context.ts";
import { secretsFolder } from "../api/home.ts";
import type { Members } from "../agent/members.ts";
import { adjustRunner, type Confine } from "./sandbox-runner.ts";
import { wrapperOf } from "../api/wrap.ts";

type Read = (target: { targetKey: string }, ...rest: unknown[]) => unknown;
type Spawn = (spec: { argv: string[]; cwd?: string }) => unknown;

export function hideSecretsFolder(ctx: DshContext, home: string, members: Members): void {
  const wrap = wrapperOf(ctx);
  const folder = resolveLinksSync(secretsFolder(home));
  const refuseInside = (path: string) => {
    if (isWithin(folder, path)) throw new Error(`${folder} is closed to the agent.`);
  };

  wrap<Confine>("sandbox", "confine", (confine) => async (argv, policy, signal) => {
    const confined = await confine(argv, policy, signal);
    if (!members.governed(policy.sessionId)) return confined;
    // It has to exist to be covered, and a token may come while the command runs.
    return adjustRunner(confined, argv, { hidden: makePrivateFolderSync(folder) });
  });

  for (const key of ["readText", "streamText", "readBytes", "readByteRange"]) {
    wrap<Read>("fs", key, (read) => (target, ...rest) => {
      if (members.acting) refuseInside(target.targetKey);
      return read(target, ...rest);
    });
  }

  // The search tools run ripgrep outside the sandbox. Its last glob wins, but not over a named path.
  wrap<Spawn>("subprocess", "spawn", (spawn) => (spec) => {
    const { argv, cwd = "" } = spec;
    if (argv[1] !== "--no-config" || !members.acting) return spawn(spec);
    const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
    for (const path of argv.slice(end + 1)) refuseInside(resolveLinksSync(resolve(cwd, path)));
    return spawn({ ...spec, argv: argv.toSpliced(end, 0, `--glob=!${basename(folder)}/`) });
  });
}
