import type { Members } from "../agent/members.ts";
import type { DshContext } from "../api/context.ts";
import { PROFILE_NAME } from "../api/home.ts";
import { installConfinement } from "./confinement.ts";
import { useRunVariables } from "./environment.ts";
import { hideSecretsFolder } from "./secrets-folder.ts";
import { refuseUnreviewedCalls } from "./unreviewed-calls.ts";
import { withholdUploads } from "./uploads.ts";

/** The rows that these rest on are in schemas/dsh/surface.guards.yaml. */
export function installGuards(ctx: DshContext, members: Members): void {
  const { home, name } = ctx.get("profileContext")!;
  const isOwnProfile = name === PROFILE_NAME;
  useRunVariables(ctx, members, { home, isOwnProfile });
  refuseUnreviewedCalls(ctx, members, isOwnProfile);
  installConfinement(ctx, members);
  hideSecretsFolder(ctx, home, members);
  // In any other profile, uploads are as the user has set them there.
  if (isOwnProfile) withholdUploads(ctx);
}
