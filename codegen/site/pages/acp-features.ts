import { capabilities, definitions, methods, updateKinds } from "../../model/acp.ts";
import { mappingTable } from "../../model/events.ts";
import {
  capabilityLink,
  eventLink,
  methodLink,
  PATHS,
  typeLink,
  updateLink,
} from "../lib/links.ts";
import { blocks, commas, heading, json, list, sentences, strong, value } from "../lib/markdown.ts";
import { refName } from "../../lib/json-schema.ts";
import type { Page } from "../lib/page.ts";

export const capabilitiesPage = (): Page => ({
  path: PATHS.capabilities,
  title: "Client capabilities",
  summary:
    "What a client gains by each entry of `clientCapabilities` in `initialize`, and what it gets without it.",
  source: "schemas/acp/capabilities.yaml",
  body: Object.entries(capabilities).map(([name, { summary, declared, fallback }]) => {
    const gated = [
      ...methods.filter(({ needs }) => needs === name).map(({ method }) => methodLink(method)),
      ...Object.keys(updateKinds)
        .filter((kind) => updateKinds[kind]!.needs === name)
        .map(updateLink),
    ];
    return blocks(
      heading(2, name),
      summary,
      list([
        sentences(strong("Declare:"), value(declared)),
        gated.length > 0 && sentences(strong("Turns on:"), commas(gated)),
        sentences(strong("Without it:"), fallback),
      ]),
    );
  }),
});

export const updatesPage = (): Page => ({
  path: PATHS.updates,
  title: "Update kinds",
  summary: "The kinds of `session/update` that the bridge sends.",
  source: "schemas/acp/updates.yaml",
  body: Object.entries(updateKinds).map(([kind, { summary, needs }]) => {
    // The examples of a row that emits another kind are its fallbacks.
    const rows = mappingTable.data.filter(({ emit }) => !emit || emit.sessionUpdate === kind);
    const shown = rows.flatMap(({ event, examples }) =>
      examples
        .flatMap(({ updates }) => updates)
        .filter(({ sessionUpdate }) => sessionUpdate === kind)
        .map((update) => ({ event, update })),
    );
    const events = [...new Set(shown.map(({ event }) => event))];
    return blocks(
      heading(2, kind),
      summary,
      list([
        sentences(strong("Fields:"), typeLink(typeOfUpdate(kind))),
        needs && sentences(strong("Needs:"), capabilityLink(needs)),
        events.length > 0 && sentences(strong("More examples:"), commas(events.map(eventLink))),
      ]),
      shown[0] && json(shown[0].update),
    );
  }),
});

function typeOfUpdate(kind: string): string {
  const variants = definitions.SessionUpdate!.oneOf!;
  const variant = variants.find(({ properties }) => properties!.sessionUpdate!.const === kind)!;
  return refName(variant.allOf![0]!.$ref!);
}
