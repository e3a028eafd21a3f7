import { Duplex, PassThrough, Writable } from "node:stream";
import { finished } from "node:stream/promises";
import { KEY_STORED, readKey } from "../support/read-secret.ts";
import { Bridge } from "../core/bridge.ts";
import type { DshContext } from "../dsh/api/context.ts";
import type { Lifecycle } from "../dsh/api/lifecycle.ts";
import { serveAcp } from "../handlers/acp/serve.ts";
import { BridgeError } from "../support/errors.ts";
import { log, logFailure } from "../support/log.ts";
import type { DefaultedSettings } from "../support/settings.ts";
import { STOP_LIMIT_MS } from "./handshake.ts";
import { launchWithoutLauncher } from "./own-launch.ts";

/** In a profile with no other app: dsh itself is the ACP agent, and ends with its client. */
export async function runOnStdio(
  ctx: DshContext,
  lifecycle: Lifecycle,
  settings: DefaultedSettings,
): Promise<void> {
  const bridge = await Bridge.open(ctx, settings);
  if (lifecycle.args.length > 0) {
    await runCommand(bridge, lifecycle.args);
    return lifecycle.exit(0);
  }
  const frames = reserveStdout();
  if (process.stdin.isTTY) {
    log("This profile is for an editor to start: it speaks ACP on stdio. Ctrl-D ends it.");
  }

  const input = process.stdin.pipe(new PassThrough());
  const stream = Duplex.from({ readable: input, writable: frames });
  const served = serveAcp(bridge, stream, launchWithoutLauncher(settings))
    .catch(logFailure("Serving the client"))
    .then(() => finished(frames).catch(() => undefined));
  input.once("finish", () => setTimeout(() => process.exit(1), STOP_LIMIT_MS).unref());

  /** To the server this is a client that has left, so its turns are cancelled, saved and answered. */
  function endInput(): Promise<void> {
    process.stdin.unpipe(input);
    input.end();
    return served;
  }
  lifecycle.onStopSignal(() => void endInput());
  // A connection cannot be handed to the plugin's next instance, so a reload ends the agent too.
  lifecycle.onUnload(endInput);
  await served;
  lifecycle.exit(0);
}

/** An editor signs in by appending `login` to the command that it starts the agent with. */
async function runCommand(bridge: Bridge, args: readonly string[]): Promise<void> {
  if (args.join(" ") !== "login") {
    const message =
      "This profile serves ACP on stdio. It takes no argument but `login`: give settings as variables, or in its cordis.patch.yml.";
    throw new BridgeError("invalid_usage", message);
  }
  await bridge.account.signIn(await readKey());
  console.log(KEY_STORED);
}

/** Sends whatever else prints in this process to stderr, and gives the only way to stdout. */
function reserveStdout(): Writable {
  const { stdout, stderr } = process;
  const write = stdout.write.bind(stdout);
  stdout.write = stderr.write.bind(stderr);
  const frames = new Writable({ write: (chunk: Buffer, _, done) => write(chunk, done) });
  stdout.on("error", (error) => frames.destroy(error));
  return frames;
}
