import { Bridge } from "../core/bridge.ts";
import type { Launch } from "../core/run/client.ts";
import type { DshContext } from "../dsh/api/context.ts";
import type { Lifecycle } from "../dsh/api/lifecycle.ts";
import { withWebServer, type WebServer } from "../dsh/page/web-server.ts";
import { messageOf } from "../support/errors.ts";
import { log } from "../support/log.ts";
import { inScope, type DefaultedSettings } from "../support/settings.ts";
import { HostFolder } from "./folder.ts";
import { Host } from "./host.ts";
import { launchWithoutLauncher } from "./own-launch.ts";

/** Beside dsh's web page or desktop app: the process is the user's, and the bridge only comes and goes. */
export async function runAsGuest(
  ctx: DshContext,
  lifecycle: Lifecycle,
  settings: DefaultedSettings,
): Promise<void> {
  const { home, name } = lifecycle.profile;
  const bridge = await Bridge.open(ctx, settings);
  const host = new Host(bridge, {
    folder: HostFolder.forGuest(home, name),
    shared: true,
    identity: {},
    idleSeconds: Infinity,
    clientDefaults: inScope("client", settings),
    dshFiles: [],
  });
  const listening = host.listen();
  lifecycle.onUnload(() => listening.finally(() => host.close()));
  withWebServer(ctx, (server) =>
    serveMcpOn(server, bridge, launchWithoutLauncher(settings)).catch((error: unknown) => {
      log(`MCP is not served on ${server.origin.origin}: ${messageOf(error)}`);
      return () => {};
    }),
  );
  await listening;
}

/** Returns the way back. */
async function serveMcpOn(server: WebServer, bridge: Bridge, launch: Launch) {
  const { Endpoint } = await import("./http/endpoint.ts");
  const endpoint = await Endpoint.open(bridge, launch);
  const unmount = server.mount(endpoint.path, endpoint.handle);
  const close = () => {
    unmount();
    return endpoint.close();
  };
  await endpoint.publish(server.origin).catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return close;
}
