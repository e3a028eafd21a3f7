import type { WatchOutput } from "../../generated/mcp/types.gen.ts";
import { indent } from "../../support/paint.ts";

export type Step = WatchOutput["steps"][number];

const MARKS: Record<Step["kind"], string> = {
  user: "> ",
  assistant: "",
  call: "· ",
  failure: "✗ ",
  check: "Check: ",
  end: "■ ",
};

export const describeStep = ({ kind, text, subagent }: Step): string =>
  indent(MARKS[kind] + text, subagent ? "    " : "");
