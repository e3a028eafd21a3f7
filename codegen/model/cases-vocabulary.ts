import {
  fill,
  patched,
  type Fields,
  type Protocol,
  type Step,
} from "../../src/commands/contract/steps.ts";
import type { CaseVocabularyTable } from "../generated/case-vocabulary.gen.ts";
import type { WrittenCase } from "../generated/cases.gen.ts";
import { mapValues } from "../lib/json-schema.ts";
import { loadTable } from "../lib/table.ts";
import { advertised, capabilities, methods } from "./acp.ts";

export const vocabularyTable = loadTable<CaseVocabularyTable>("schemas/cases/vocabulary.yaml");
export const vocabulary = vocabularyTable.data;

/** A case before it is checked, with the place to blame for a fault in one of its steps. */
export interface Draft extends WrittenCase {
  source: string;
  fail?(step: number, message: string): never;
}

export const declarations: Record<Protocol, Record<string, Fields>> = {
  acp: { ...mapValues(capabilities, ({ declared }) => declared), ...vocabulary.acp.capabilities },
  mcp: vocabulary.mcp.capabilities,
};

const { initialize, "session/new": newSession } = vocabulary.acp.usual;
const pickers = patched(newSession, { sessionId: null });
const agentMethods = methods.filter(({ side, resultType }) => side === "agent" && resultType);

/** Each method's example, but with the bridge's own capabilities and with pickers to pick from. */
export const usualResults: Record<Protocol, Record<string, Fields>> = {
  acp: {
    ...Object.fromEntries(
      agentMethods.map(({ method, examples }) => [method, examples[0]!.result!]),
    ),
    initialize: { ...initialize, ...advertised },
    "session/new": newSession!,
    "session/load": pickers,
    "session/resume": pickers,
    "session/fork": fill(newSession!, { session: "copy" }),
  },
  mcp: vocabulary.mcp.usual,
};

export function openingsOf(protocol: Protocol): Record<Required<WrittenCase>["from"], Step[]> {
  const { connected = [], ready = [] } = vocabulary[protocol].openings;
  return { nothing: [], connected, ready: [...connected, ...ready] };
}
