import type { Section } from "./lib/page.ts";
import { capabilitiesPage, updatesPage } from "./pages/acp-features.ts";
import { declinedPage, methodPages, methodsPage } from "./pages/acp-methods.ts";
import { typesPage } from "./pages/acp-types.ts";
import { casePages, cataloguePage } from "./pages/cases.ts";
import { cliPage } from "./pages/cli.ts";
import { downloadsPage } from "./pages/downloads.ts";
import { vocabularyPage } from "./pages/driver-vocabulary.ts";
import { errorsPage } from "./pages/errors.ts";
import { eventsPage } from "./pages/event-mappings.ts";
import { toolPages, toolsPage } from "./pages/mcp.ts";
import { modesPage } from "./pages/modes.ts";
import { endingsPage, failuresPage } from "./pages/outcome-mappings.ts";
import { resultsPage } from "./pages/results.ts";
import { sandboxPage } from "./pages/sandbox.ts";
import { settingsPage } from "./pages/settings.ts";
import { slashPage } from "./pages/slash.ts";
import { storedPage } from "./pages/stored.ts";
import { surfacePage } from "./pages/surface.ts";
import { cardsPage } from "./pages/tool-mappings.ts";

export const referenceSections = (): Section[] => [
  {
    title: "Reference",
    pages: [cliPage(), slashPage(), settingsPage(), modesPage(), sandboxPage(), errorsPage()],
  },
  {
    title: "ACP",
    pages: [
      methodsPage(),
      capabilitiesPage(),
      updatesPage(),
      typesPage(),
      declinedPage(),
      ...methodPages(),
    ],
  },
  { title: "MCP", pages: [toolsPage(), ...toolPages()] },
  { title: "Mappings", pages: [eventsPage(), cardsPage(), endingsPage(), failuresPage()] },
  {
    title: "Contract suite",
    pages: [cataloguePage(), resultsPage(), vocabularyPage(), ...casePages()],
  },
  { title: "Internals", pages: [surfacePage(), storedPage(), downloadsPage()] },
];
