import { slug } from "github-slugger";
import { kebabCase } from "../../lib/names.ts";
import { code, link, type Markdown } from "./markdown.ts";

export const PATHS = {
  methods: "/reference/acp/index.md",
  capabilities: "/reference/acp/capabilities.md",
  updates: "/reference/acp/updates.md",
  declined: "/reference/acp/not-used.md",
  types: "/reference/acp/types.md",
  tools: "/reference/mcp/index.md",
  events: "/reference/mappings/events.md",
  cards: "/reference/mappings/tools.md",
  endings: "/reference/mappings/endings.md",
  failures: "/reference/mappings/failures.md",
  cli: "/reference/cli.md",
  settings: "/reference/settings.md",
  slash: "/reference/slash-commands.md",
  modes: "/reference/modes.md",
  sandbox: "/reference/sandbox.md",
  surface: "/reference/dsh.md",
  stored: "/reference/stored.md",
  errors: "/reference/errors.md",
  schemas: "/reference/schemas.md",
  cases: "/reference/contract/index.md",
  vocabulary: "/reference/contract/vocabulary.md",
  results: "/reference/contract/results.md",
};

export const methodPath = (method: string): string => `/reference/acp/${kebabCase(method)}.md`;
export const toolPath = (tool: string): string => `/reference/mcp/${tool}.md`;

export const groupOf = (caseId: string): string => caseId.split("/")[0]!;
export const casesPath = (group: string): string => `/reference/contract/cases/${group}.md`;

export const methodLink = (method: string): Markdown => link(code(method), methodPath(method));
export const toolLink = (tool: string): Markdown => link(code(tool), toolPath(tool));

/** Links to the headings of one page, by their text. */
export const headingsOf =
  (path: string) =>
  (name: string, label: string = name): Markdown =>
    link(code(label), `${path}#${slug(name)}`);

const named = (path: string) => (name: string) => headingsOf(path)(name);

export const capabilityLink = named(PATHS.capabilities);
export const updateLink = named(PATHS.updates);
export const typeLink = named(PATHS.types);
export const eventLink = named(PATHS.events);
export const errorLink = named(PATHS.errors);
export const commandLink = named(PATHS.cli);
export const settingLink = headingsOf(PATHS.settings);
export const driverLink = named(PATHS.results);
export const caseLink = (id: string): Markdown => named(casesPath(groupOf(id)))(id);
