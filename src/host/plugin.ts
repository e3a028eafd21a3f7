import type { DshContext } from "../dsh/api/context.ts";
import { Lifecycle } from "../dsh/api/lifecycle.ts";
import { messageOf } from "../support/errors.ts";
import { log } from "../support/log.ts";
import { readPluginConfig, readSettings, withDefaults } from "../support/settings.ts";
import { runAsGuest } from "./guest.ts";
import { LOADED_SERVICE } from "./handshake.ts";
import { runLaunched, takePlan } from "./launched.ts";
import { runOnStdio } from "./stdio.ts";

export const name = "dsh-bridge";
export const inject = ["appReady"];
export { Config } from "../dsh/api/plugin-config.ts";

export function apply(ctx: DshContext, config: unknown): void {
  const lifecycle = new Lifecycle(ctx);
  lifecycle.provide(LOADED_SERVICE);
  const plan = takePlan();
  if (plan) return void runLaunched(ctx, lifecycle, plan, config).catch(exitWith);

  const settings = withDefaults({ ...readPluginConfig(config), ...readSettings({}, process.env) });
  void lifecycle.ready().then(() => {
    // Any other app, such as dsh's headless one, has no use for the bridge.
    const { app } = lifecycle;
    if (app === "none") runOnStdio(ctx, lifecycle, settings).catch(exitWith);
    if (app === "page") {
      runAsGuest(ctx, lifecycle, settings).catch((error) => log(messageOf(error)));
    }
  });
}

function exitWith(error: unknown): never {
  // A launcher passes the end of the log on to its client.
  log(messageOf(error));
  process.exit(1);
}
