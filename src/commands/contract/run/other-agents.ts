import type { MethodProbes, Probe } from "../../../generated/acp/probes.gen.ts";
import type { NewSessionResponse } from "../../../generated/acp/types.gen.ts";
import { NotExercised } from "../play/verdicts.ts";
import { patched, type Fields } from "../steps.ts";

/** The examples name dsh's modes, models and sign-in. Another agent gets the values that it has now. */
export function forAnotherAgent(
  { method, probes }: MethodProbes,
  { name, params, isAccepted }: Probe,
  session: NewSessionResponse,
  hasExtraFolders: boolean,
): Fields {
  const given = params as Fields;
  if (method === "authenticate" && typeof given.methodId === "string") {
    throw new NotExercised("It would start a real sign-in.");
  }
  if (name.includes("additionalDirectories") && !hasExtraFolders) {
    throw new NotExercised("The agent does not advertise additionalDirectories.");
  }
  if (name.includes("mcpServers.") && isAccepted) {
    throw new NotExercised("It would start an MCP server that is not there.");
  }

  const examples = probes.filter(({ result }) => result).map((example) => example.params as Fields);
  const optional = Object.keys(given).find((key) => !examples.some((example) => key in example));
  if (optional && !isAccepted) {
    throw new NotExercised(`The agent need not know the field ${optional}.`);
  }

  const option = session.configOptions?.find(({ type }) => type === "select");
  const own: Record<string, Fields> = {
    "session/set_mode": { modeId: session.modes?.currentModeId },
    "session/set_model": { modelId: session.models?.currentModelId },
    "session/set_config_option": { configId: option?.id, value: option?.currentValue },
  };
  const values = Object.entries(own[method] ?? {});
  if (values.some(([, value]) => value === undefined)) {
    throw new NotExercised(`The session offers nothing for ${method}.`);
  }
  return {
    ...(hasExtraFolders ? given : patched(given, { additionalDirectories: null })),
    ...Object.fromEntries(values.filter(([key]) => typeof given[key] === "string")),
    ...(Array.isArray(given.mcpServers) && !name.includes("mcpServers.") && { mcpServers: [] }),
  };
}
