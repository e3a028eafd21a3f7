import module from "node:module";
import { Bridge } from "../core/bridge.ts";
import type { DshContext } from "../dsh/api/context.ts";
import { startLateRowsIfAwaited } from "../dsh/api/late-rows.ts";
import type { Lifecycle } from "../dsh/api/lifecycle.ts";
import { versionOf } from "../dsh/api/version.ts";
import { readProjectionsOnDemand } from "../dsh/tuning/projection-cache.ts";
import { PLUGIN_FILE, VERSION } from "../package.ts";
import { log, logFailure } from "../support/log.ts";
import { inScope, readPluginConfig, withDefaults } from "../support/settings.ts";
import { collectBootGarbage } from "./boot-garbage.ts";
import { endChildrenWithProcess } from "./children.ts";
import { HostFolder } from "./folder.ts";
import { PLAN_VARIABLE, type HostPlan } from "./handshake.ts";
import { Host } from "./host.ts";
import { guardLog } from "./log-file.ts";
import { standIn } from "./stand-in.ts";
import { endsWithClient } from "./windows-job.ts";

/** By then the first turn has loaded the code that the next boot will want. */
const SAVE_COMPILED_CODE_MS = 20_000;

/** Undefined unless a launcher started this dsh. Commands must not inherit the plan. */
export function takePlan(): HostPlan | undefined {
  const text = process.env[PLAN_VARIABLE];
  if (text === undefined) return undefined;
  const plan = JSON.parse(text) as HostPlan;
  for (const variable of [PLAN_VARIABLE, ...plan.bootVariables]) delete process.env[variable];
  return plan;
}

/** In a dsh that a launcher started: the process is ours, and ends when it is no longer wanted. */
export async function runLaunched(
  ctx: DshContext,
  lifecycle: Lifecycle,
  plan: HostPlan,
  config: unknown,
): Promise<void> {
  const folder = new HostFolder(plan.home, plan.id);
  guardLog(folder.log);
  if (plan.plugin !== PLUGIN_FILE) {
    throw new Error(`The profile loaded ${PLUGIN_FILE} in place of ${plan.plugin}.`);
  }
  // An upgrade behind a version manager's shim brings a dsh that has not had its trial.
  if (versionOf(ctx) !== plan.dsh.version) {
    throw new Error(
      `This is dsh ${versionOf(ctx)}, and the launcher expected ${plan.dsh.version}.`,
    );
  }
  const settings = withDefaults({ ...readPluginConfig(config), ...plan.settings });
  readProjectionsOnDemand(ctx);

  await lifecycle.ready();
  await startLateRowsIfAwaited(ctx);
  const bridge = await Bridge.open(ctx, settings);
  standIn(bridge, plan.dsh);
  await bridge.warmUp();
  const shared = plan.shared && !endsWithClient(lifecycle);
  const host = new Host(bridge, {
    folder,
    shared,
    identity: plan.identity,
    dsh: plan.dsh,
    // A private host ends with its launcher, below, unless it only turned out to be private.
    idleSeconds: plan.shared ? (shared ? settings.idle_seconds : 0) : Infinity,
    clientDefaults: inScope("client", settings),
    dshFiles: lifecycle.installedFiles,
    exit: (code) => lifecycle.exit(code),
  });
  await host.listen();
  log(`Version ${VERSION} is ready, as process ${process.pid}.`);

  collectBootGarbage(bridge);
  outlastFaults(host);
  endChildrenWithProcess();
  lifecycle.onStopSignal((signal) => host.stop(`it received ${signal}`));
  // The launcher holds the other end, so this closes however the launcher ends.
  if (!plan.shared) process.stdin.once("close", () => host.stop("its launcher has ended")).resume();
  setTimeout(() => module.flushCompileCache(), SAVE_COMPILED_CODE_MS).unref();
}

/** dsh's own listeners would take every service away from under the running turns, and exit. */
function outlastFaults(host: Host): void {
  // One plugin's failed promise is no reason to end every client's work.
  process.removeAllListeners("unhandledRejection");
  process.on("unhandledRejection", logFailure("A promise that nobody awaits"));
  process.removeAllListeners("uncaughtException").on("uncaughtException", (error) => {
    logFailure("dsh or one of its plugins")(error);
    host.stop(`dsh or one of its plugins threw ${String(error).split("\n")[0]}`);
  });
}
