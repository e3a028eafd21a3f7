// dsh's sandbox limits writes, not reads or the network. With the HTTP token an agent could start
// work in any other folder, so every way that it has to read a file is closed for the token's folder.
import { basename, resolve } from "node:path";
import { makePrivateFolderSync } from "../../support/files.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import type { DshContext } from "../api/context.ts";
import { secretsFolder } from "../api/home.ts";
import type { Members } from "../agent/members.ts";
import { wrap } from "../api/wrap.ts";
import { adjustRunner } from "./sandbox-runner.ts";

const READS = ["fs.readText", "fs.streamText", "fs.readBytes", "fs.readByteRange"] as const;

export function hideSecretsFolder(ctx: DshContext, home: string, members: Members): void {
  const folder = resolveLinksSync(secretsFolder(home));
  const refuseInside = (path: string) => {
    if (isWithin(folder, path)) throw new Error(`${folder} is closed to the agent.`);
  };
  /** Only work that is known to be the web page's is let through. A call from nobody may be ours. */
  const isExempt = (id = ctx.get("agents")!.currentInitiator()?.id) =>
    id !== undefined && !members.governed(id);

  wrap(ctx, "sandbox.confine", (confine) => async (argv, policy, signal) => {
    const confined = await confine(argv, policy, signal);
    if (isExempt(policy.sessionId)) return confined;
    // It has to exist to be covered, and a token may come while the command runs.
    return adjustRunner(confined, argv, { hidden: makePrivateFolderSync(folder) });
  });

  for (const method of READS) {
    wrap(ctx, method, (read) => (target, ...rest) => {
      if (!isExempt()) refuseInside(target.targetKey);
      return read(target, ...rest);
    });
  }

  // The search tools run ripgrep outside the sandbox. Its last glob wins, but not over a named path.
  wrap(ctx, "subprocess.spawn", (spawn) => (spec) => {
    const { argv, cwd = "" } = spec;
    if (argv[1] !== "--no-config" || isExempt()) return spawn(spec);
    const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
    for (const path of argv.slice(end + 1)) refuseInside(resolveLinksSync(resolve(cwd, path)));
    return spawn({ ...spec, argv: argv.toSpliced(end, 0, `--glob=!${basename(folder)}/`) });
  });
}
