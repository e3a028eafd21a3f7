import type { BridgeCommandsData } from "../../generated/events.gen.ts";
import type { Environment } from "../environment.ts";

/** dsh's commands, then the skills that none of them hides. */
export async function listCommands(
  { dsh: { presets } }: Environment,
  preset: string,
  cwd: string,
): Promise<BridgeCommandsData> {
  const all = [...(await presets.commands(preset)), ...(await presets.skills(preset, cwd))];
  const commands = all
    .filter(({ name }, i) => all.findIndex((other) => other.name === name) === i)
    .map(({ name, description, input }) => ({
      name,
      description,
      input: input && { hint: input.hint },
    }));
  return { commands };
}
