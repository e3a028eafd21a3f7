import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { htmlReport } from "./contract/report/html.ts";
import { jsonReport } from "./contract/report/json.ts";
import { junitReport } from "./contract/report/junit.ts";
import { isSuccess, type Report } from "./contract/play/results.ts";
import { outliveReader } from "./contract/report/stdout.ts";
import { Progress, terminalReport } from "./contract/report/terminal.ts";
import { agentSuite } from "./contract/run/agent-suite.ts";
import { readKnownFailures, select } from "./contract/run/case-names.ts";
import { clientSuite } from "./contract/run/client-suite.ts";
import { readFeatures } from "./contract/run/features.ts";
import { runSuite, type Suite } from "./contract/run/suite.ts";
import type { ContractRunOptions } from "../generated/command-options.gen.ts";
import { BridgeError, messageOf } from "../support/errors.ts";

const MOST = { jobs: 64, timeout: 3600 };

export async function run(options: ContractRunOptions): Promise<number> {
  checkUsage(options);
  outliveReader();
  const { command, agent, destructive, slow, jobs } = options;
  const timeoutMs = options.timeout * 1000;
  const suite: Suite = agent
    ? agentSuite({ command, timeoutMs, destructive })
    : clientSuite({ command, timeoutMs, slow, features: readFeatures(options.features) });
  const knownFailures = readKnownFailures(options.knownFailures, suite.tests);
  const tests = select(suite.tests, options.case);

  const progress = new Progress(tests.length);
  const report = await runSuite(
    { ...suite, tests },
    { jobs: agent ? 1 : jobs, knownFailures, onResult: (result) => progress.add(result) },
  );
  progress.end();
  console.log(terminalReport(report));
  write(options.html, htmlReport, report);
  write(options.junit, junitReport, report);
  write(options.json, jsonReport, report);
  return isSuccess(report) ? 0 : 1;
}

function checkUsage({ jobs, timeout, agent, destructive, features }: ContractRunOptions): void {
  const problem = [
    !(Number.isInteger(jobs) && jobs >= 1 && jobs <= MOST.jobs) &&
      `--jobs must be a whole number from 1 to ${MOST.jobs}.`,
    !(timeout > 0 && timeout <= MOST.timeout) &&
      `--timeout must be over 0 and at most ${MOST.timeout} seconds.`,
    destructive && !agent && "--destructive goes with --agent.",
    features && agent && "--features is for a driver. An agent is probed on what it advertises.",
  ].find(Boolean);
  if (problem) throw new BridgeError("invalid_usage", problem);
}

function write(file: string | undefined, render: (report: Report) => string, report: Report): void {
  if (file === undefined) return;
  const text = render(report);
  try {
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  } catch (error) {
    throw new BridgeError(
      "invalid_usage",
      `Cannot write ${file}: ${messageOf(error)}. Name another file.`,
    );
  }
}
