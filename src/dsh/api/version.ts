import { readFileSync } from "node:fs";
import type { DshContext } from "./context.ts";

/** The version that the test suite runs on. Any other has to pass the trial. */
export const TESTED_DSH = "0.2.1-rc.2";

/** Of the dsh that has loaded the plugin. */
export function versionOf(ctx: DshContext): string {
  const manifest = readFileSync(ctx.get("profileContext")!.installAnchor, "utf8");
  return (JSON.parse(manifest) as { version: string }).version.split("+")[0]!;
}

/** Tuning reaches into dsh's private parts, so it stays out of other versions and of the user's web app. */
export const mayTune = (ctx: DshContext): boolean =>
  versionOf(ctx) === TESTED_DSH && !ctx.get("sessionController");
