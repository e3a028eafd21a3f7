import type { Output } from "../lib/output.ts";
import { literal, sourceFile, stubFile } from "../lib/source.ts";
import { inputPattern, loadSlashCommands } from "../model/slash.ts";

const FROM = "schemas/slash/";
const HANDLER = "/src/core/slash/handler.ts";
const handlerFile = (name: string) => `/src/core/slash/commands/${name}.ts`;

export function emit(): Promise<Output[]> {
  const commands = loadSlashCommands();
  return Promise.all([
    sourceFile("src/generated/slash/menu.gen.ts", FROM, (source) => {
      const rows = commands.map(({ name, summary, input, extendsDsh = false }) => ({
        extendsDsh,
        name,
        description: summary,
        input: input && { hint: input.hint },
      }));
      source.add(`export const SLASH_MENU = ${literal(rows)};`);
    }),
    sourceFile("src/generated/slash/routes.gen.ts", FROM, (source) => {
      source.importTypes(HANDLER, ["SlashRoute"]);
      const rows = commands.map((command) => {
        const { name, input, skipsQueue = false } = command;
        return `[${literal(name)}, {
          usage: ${literal(input ? `/${name} ${input.hint}` : `/${name}`)},
          input: ${new RegExp(inputPattern(command))},
          skipsQueue: ${skipsQueue},
          load: () => import(${literal(source.specifier(handlerFile(name)))}),
        }]`;
      });
      source.add(`export const SLASH_ROUTES = new Map<string, SlashRoute>([${rows}]);`);
    }),
    ...commands.map(({ name }) =>
      stubFile(handlerFile(name).slice(1), (source) => {
        source.importTypes(HANDLER, ["SlashHandler"]);
        source.add(`export const run: SlashHandler = (_input, _context) => {
          throw new Error(${literal(`/${name} is not written yet`)});
        };`);
      }),
    ),
  ]);
}
