import type { Members } from "../agent/members.ts";
import type { DshContext } from "../api/context.ts";
import { PROFILE_NAME } from "../api/home.ts";
import type { Sandbox } from "../sandbox/sandbox.ts";
import { confineCommands } from "./commands.ts";
import { installConfinement } from "./confinement.ts";
import { useRunVariables } from "./environment.ts";
import { guardFileChanges } from "./file-changes.ts";
import { hideFiles } from "./hidden-files.ts";
import { refuseUnreviewedCalls } from "./unreviewed-calls.ts";
import { withholdUploads } from "./uploads.ts";

/** The rows that these rest on are in schemas/dsh/surface.guards.yaml. */
export function installGuards(ctx: DshContext, members: Members, sandbox: Sandbox): void {
  const { home, name } = ctx.get("profileContext")!;
  const isOwnProfile = name === PROFILE_NAME;
  useRunVariables(ctx, members, { home, isOwnProfile });
  refuseUnreviewedCalls(ctx, members, isOwnProfile);
  installConfinement(ctx, members);
  confineCommands(ctx, members, sandbox);
  guardFileChanges(ctx, members, sandbox);
  hideFiles(ctx, members, sandbox);
  // In any other profile, uploads are as the user has set them there.
  if (isOwnProfile) withholdUploads(ctx);
}
