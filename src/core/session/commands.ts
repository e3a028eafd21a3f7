import type { CommandInfo } from "../../dsh/api/context.ts";
import type { BridgeCommandsData } from "../../generated/events.gen.ts";
import { SLASH_MENU } from "../../generated/slash/menu.gen.ts";
import type { CoreServices } from "./services.ts";

const isBuiltIn = ({ definitionId }: CommandInfo) => definitionId?.startsWith("@deepseek-ai/");

const firstOfEachName = (all: CommandInfo[]): CommandInfo[] =>
  [...Map.groupBy(all, ({ name }) => name).values()].map(([first]) => first!);

/** A command hides a skill of the same name, as it does in dsh. */
const knownToDsh = async ({ dsh: { presets } }: CoreServices, preset: string, cwd: string) =>
  firstOfEachName([...(await presets.commands(preset)), ...(await presets.skills(preset, cwd))]);

/** Whether `/name` is a skill, or a command that a plugin of the user's added. */
export async function isUsersOwn(
  services: CoreServices,
  preset: string,
  cwd: string,
  name: string,
): Promise<boolean> {
  const known = await knownToDsh(services, preset, cwd);
  return known.some((command) => command.name === name && !isBuiltIn(command));
}

/** The command menu. The user's own commands hide the bridge's, which hide dsh's. */
export async function listCommands(
  services: CoreServices,
  preset: string,
  cwd: string,
): Promise<BridgeCommandsData> {
  const known = await knownToDsh(services, preset, cwd);
  const own = SLASH_MENU.filter(
    ({ name, extendsDsh }) => !extendsDsh || known.some((other) => other.name === name),
  );
  const all = [...known.filter((command) => !isBuiltIn(command)), ...own, ...known];
  const commands = firstOfEachName(all)
    .sort((a, b) => (a.name < b.name ? -1 : 1))
    .map(({ name, description, input }) => ({
      name,
      description,
      input: input && { hint: input.hint },
    }));
  return { commands };
}
