import type { UpdateExample, UpdateMappingRow } from "../../generated/update-mappings.gen.ts";
import { events, mappingTable } from "../../model/events.ts";
import { captioned } from "../lib/examples.ts";
import { capabilityLink, PATHS, updateLink } from "../lib/links.ts";
import {
  blocks,
  code,
  commas,
  folded,
  heading,
  json,
  pair,
  sentences,
  strong,
  table,
  value,
} from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

export function eventsPage(): Page {
  const byEvent = Map.groupBy(mappingTable.data, ({ event }) => event);
  return {
    path: PATHS.events,
    title: "Events to updates",
    summary: "Each event of a session's feed, beside the ACP updates that it causes.",
    source: mappingTable.file,
    body: [
      "Every example is also a test, in a session whose folder is `/project`. Its client declares only the capabilities named.",
      ...[...byEvent].flatMap(([event, rows]) => [
        heading(2, event),
        events[event]!.origin !== "log" && "This event is not in dsh's log.",
        ...rows.map(mapping),
      ]),
      heading(2, "Events with no update"),
      table(
        ["Event", "Meaning"],
        Object.entries(events)
          .filter(([event]) => !byEvent.has(event))
          .map(([event, { summary }]) => [code(event), summary]),
      ),
    ],
  };
}

function mapping({ summary, when = {}, needs, call, examples }: UpdateMappingRow) {
  const conditions = Object.entries(when).map(([path, wanted]) => [
    code(path.slice("$.".length)),
    " is ",
    value(wanted),
  ]);
  return blocks(
    sentences(
      summary,
      conditions.length > 0 && ["Applies when ", commas(conditions), "."],
      needs && ["Needs ", capabilityLink(needs), "."],
      call && ["The code is in ", code(`src/handlers/mappings/${call.split(".")[0]}.ts`), "."],
    ),
    ...examples.map(example),
  );
}

function example({ capabilities = [], given = [], data, updates }: UpdateExample) {
  const kinds = new Set(updates.map(({ sessionUpdate }) => String(sessionUpdate)));
  const client = capabilities.length > 0 && [", with ", commas(capabilities.map(capabilityLink))];
  return pair(
    blocks(
      captioned("Event", data),
      given.length > 0 &&
        folded(["After ", commas(given.map(({ type }) => code(type)))], json(given)),
    ),
    blocks(
      kinds.size > 0
        ? [strong("Sends"), " ", commas([...kinds].map(updateLink)), client]
        : strong("Sends nothing"),
      ...updates.map(json),
    ),
  );
}
