import cases from "../../generated/contract/cases.gen.json" with { type: "json" };
import { STAGES } from "../../generated/contract/stages.gen.ts";
import { expand, type Case, type Step } from "./steps.ts";

export const CASES = cases as unknown as Case[];

/** The whole conversation, opening included, with no shorthand left. */
export const conversationOf = ({ protocol, from = "ready", steps }: Case): Step[] =>
  [...STAGES[protocol].openings[from], ...steps].flatMap(expand);
