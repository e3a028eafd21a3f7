// The one coding task that `demo` shows and `doctor` checks.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply, ScriptedCall } from "../../support/scripted-model/reply.ts";
import { BridgeError } from "../../support/errors.ts";

const BUG = "  const sorted = [...numbers].sort();";
const FIX = "  const sorted = [...numbers].sort((a, b) => a - b);";

const PROJECT_FILES = {
  "median.mjs": `export function median(numbers) {
${BUG}
  const middle = sorted.length >> 1;
  return sorted.length % 2 ? sorted[middle] : (sorted[middle - 1] + sorted[middle]) / 2;
}
`,
  "test.mjs": `import { setTimeout as sleep } from "node:timers/promises";
import { median } from "./median.mjs";

const cases = [[[3, 1, 2], 2], [[4, 1, 3, 2], 2.5], [[10, 9, 100], 10], [[7], 7]];
let failed = 0;
for (const [numbers, expected] of cases) {
  await sleep(Number(process.env.TEST_PAUSE_MS ?? 0));
  const actual = median(numbers);
  const claim = \`median of \${numbers.join(", ")} is \${expected}\`;
  console.log(actual === expected ? \`pass  \${claim}\` : \`FAIL  \${claim}, but got \${actual}\`);
  if (actual !== expected) failed++;
}
console.log(\`\${cases.length - failed} passed, \${failed} failed\`);
process.exitCode = failed ? 1 : 0;
`,
};

export function writeProject(folder: string): void {
  mkdirSync(folder, { recursive: true });
  for (const [name, text] of Object.entries(PROJECT_FILES)) writeFileSync(join(folder, name), text);
}

export const TASK = "A test of median() is failing. Find out why and fix it.";

export const shellCall = (command: string): ScriptedCall => ({
  name: process.platform === "win32" ? "pwsh" : "bash",
  input: { description: "Run a command", command },
});

const RUN_TESTS = shellCall("node test.mjs");

export interface Step {
  think?: string;
  text: string;
  call?: ScriptedCall;
  /** What the call has to give back, if dsh really ran it. */
  shows?: string;
}

export const STEPS: Step[] = [
  {
    think: "Start from the failure itself.",
    text: "I'll run the tests to see what fails.",
    call: RUN_TESTS,
    shows: "3 passed, 1 failed",
  },
  {
    text: "Only the case that mixes short and long numbers fails. Let me read the code.",
    call: { name: "read", input: { file_path: "median.mjs" } },
    shows: BUG.trim(),
  },
  {
    think: 'sort() compares text, so the order is "10", "100", "9".',
    text: "sort() orders numbers as text unless it is given a comparison. I'll give it one.",
    call: { name: "edit", input: { file_path: "median.mjs", old_string: BUG, new_string: FIX } },
  },
  { text: "Now the tests again.", call: RUN_TESTS, shows: "4 passed, 0 failed" },
  { text: "Fixed: median() now sorts numerically, and all four tests pass." },
];

export const CLOSING_WORDS = STEPS.at(-1)!.text;

/** The model's side of the story, word by word. */
export function replies(paceMs: number, editArguments = {}): Reply[] {
  const words = (text?: string) => text?.split(/(?<= )/);
  return STEPS.map(({ think, text, call }) => ({
    think: words(think),
    text: words(text),
    calls: call && [
      call.name === "edit" ? { ...call, input: { ...call.input, ...editArguments } } : call,
    ],
    paceMs,
  }));
}

export function insist(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new BridgeError("rehearsal_failed", problem);
}

export const isFixed = (project: string): boolean =>
  readFileSync(join(project, "median.mjs"), "utf8").includes(FIX);
