import { Bridge } from "../core/bridge.ts";
import type { DshContext } from "../dsh/context.ts";
import type { Lifecycle } from "../dsh/lifecycle.ts";
import { inScope } from "../support/settings.ts";
import { HostFolder } from "./folder.ts";
import { Host } from "./host.ts";
import type { ProfileSettings } from "./own-launch.ts";

/** Beside dsh's web page or desktop app: the process is the user's, and the bridge only comes and goes. */
export async function runAsGuest(
  ctx: DshContext,
  lifecycle: Lifecycle,
  settings: ProfileSettings,
): Promise<void> {
  const { home, name } = lifecycle.profile;
  const bridge = await Bridge.open(ctx, { releaseSeconds: settings.release_seconds });
  const host = new Host(bridge, {
    folder: HostFolder.forGuest(home, name),
    shared: true,
    idleSeconds: Infinity,
    clientDefaults: inScope("client", settings),
    dshFiles: [],
  });
  const listening = host.listen();
  lifecycle.onUnload(() => listening.finally(() => host.close()));
  await listening;
}
