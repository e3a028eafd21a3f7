import { clientChecks } from "./doctor/clients.ts";
import { examineDsh } from "./doctor/dsh.ts";
import { installationChecks } from "./doctor/installation.ts";
import { runChecks, showFinding, type Finding } from "./doctor/report.ts";
import { turnChecks } from "./doctor/turns.ts";
import type { DoctorOptions } from "../generated/command-options.gen.ts";
import { VERSION } from "../package.ts";

export async function run({ json, tryKey, settings }: DoctorOptions): Promise<number> {
  const platform = `${process.platform}-${process.arch}`;
  if (!json) console.log(`dsh-bridge ${VERSION} on ${platform}\n`);
  const dsh = examineDsh(settings);
  const checks: Finding[] = [];
  for await (const finding of runChecks([
    ...installationChecks(settings, dsh.check, tryKey),
    ...clientChecks(),
    ...turnChecks(dsh.subject),
  ])) {
    checks.push(finding);
    if (!json) console.log(showFinding(finding));
  }
  const failed = checks.filter(({ status }) => status === "failed").map(({ title }) => title);
  const ok = failed.length === 0;
  if (json) console.log(JSON.stringify({ ok, version: VERSION, platform, checks }, undefined, 2));
  else console.log(ok ? "\nNo check failed." : `\nFailed: ${failed.join(", ")}.`);
  return ok ? 0 : 1;
}
