// dsh's sandbox limits writes, not reads. With the HTTP token an agent could start work in any other
// folder, and the credential store has the user's keys. Commands are kept from both by their sandbox.
import { basename, isAbsolute } from "node:path";
import { HIDDEN_NAMES } from "../../generated/sandbox.gen.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import type { Members } from "../agent/members.ts";
import type { DshContext } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";
import { hiddenFor } from "../sandbox/plan.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { isExempt } from "./confinement.ts";

const READS = ["fs.readText", "fs.streamText", "fs.readBytes", "fs.readByteRange"] as const;

export function hideFiles(ctx: DshContext, members: Members, sandbox: Sandbox): void {
  for (const method of READS) {
    wrap(ctx, method, (read) => async (target, ...rest) => {
      if (!isExempt(ctx, members)) sandbox.refuseHidden(target.targetKey);
      return read(target, ...rest);
    });
  }

  // The search tools run ripgrep outside the sandbox. Its last glob wins, but not over a named path.
  wrap(ctx, "subprocess.spawn", (spawn) => (spec) => {
    const { argv, cwd = "." } = spec;
    if (argv[1] !== "--no-config" || isExempt(ctx, members)) return spawn(spec);
    const end = argv.includes("--") ? argv.indexOf("--") : argv.length;
    const named = end < argv.length - 1 ? argv.slice(end + 1) : ["."];
    // Joined as text, since `link/..` is the parent of the link's target.
    const searched = named.map((path) =>
      resolveLinksSync(isAbsolute(path) ? path : `${cwd}/${path}`),
    );
    for (const path of searched) sandbox.refuseHidden(path);

    const { homes, paths } = hiddenFor(sandbox.home);
    const isSearched = (path: string) => searched.some((folder) => isWithin(folder, path));
    const names = [
      ...(homes.some(isSearched) ? HIDDEN_NAMES.map((name) => `${name}*`) : []),
      ...paths.filter(isSearched).map((path) => basename(path).replace(/[^\w.-]/g, "?")),
      // The folders of processes, which hold their variables.
      ...(isSearched("/proc") ? ["environ", "mem"] : []),
    ];
    return spawn({
      ...spec,
      argv: argv.toSpliced(end, 0, ...names.map((name) => `--glob=!${name}`)),
    });
  });
}
