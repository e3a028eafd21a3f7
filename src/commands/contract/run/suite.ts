import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exitCodeFor, STOP_SIGNALS } from "../../../support/processes.ts";
import { judge } from "../play/judge.ts";
import { Transcript } from "../play/transcript.ts";
import type { Heading, Report, Result } from "../play/results.ts";

/** Runs tests one after another. It may keep a process from one to the next. */
export interface Worker<Test> {
  /** Resolves if the test passes. `folder` is new, and is removed with the run. */
  run(test: Test, transcript: Transcript, folder: string): Promise<void>;
  close(): Promise<void>;
}

export interface Suite<Test extends Heading = Heading> {
  /** Its name and version are filled in once it has introduced itself. */
  subject: Report["subject"];
  tests: Test[];
  newWorker(): Worker<Test>;
}

interface RunOptions {
  jobs: number;
  knownFailures: Map<string, string>;
  onResult(result: Result): void;
}

export async function runSuite(
  suite: Suite,
  { jobs, knownFailures, onResult }: RunOptions,
): Promise<Report> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "contract-")));
  process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
  for (const signal of STOP_SIGNALS) process.once(signal, () => process.exit(exitCodeFor(signal)));

  const results: Result[] = [];
  const queue = suite.tests.entries();
  async function work(worker: Worker<Heading>): Promise<void> {
    try {
      for (const [i, test] of queue) {
        const transcript = new Transcript();
        const folder = mkdtempSync(join(scratch, "p"));
        const run = () => worker.run(test, transcript, folder);
        results[i] = await judge(test, transcript, run, knownFailures.get(test.id));
        onResult(results[i]);
      }
    } finally {
      await worker.close();
    }
  }
  await Promise.all(Array.from({ length: jobs }, () => work(suite.newWorker())));
  return { subject: suite.subject, results };
}
