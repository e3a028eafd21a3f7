import { sdk } from "../../model/acp-schema.ts";
import { definitions, messageTypes } from "../../model/acp.ts";
import { Fields } from "../lib/fields.ts";
import { PATHS, typeLink } from "../lib/links.ts";
import { blocks, heading, inline, link, type Markdown } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

export const PROTOCOL_SITE = "https://agentclientprotocol.com";

/** Such as `SessionId`, which reads better as `string` than as a link. */
function isAlias(name: string): boolean {
  const { type, oneOf, anyOf, enum: choices } = definitions[name]!;
  return type === "string" && !(oneOf ?? anyOf ?? choices);
}

export const acpFields: Fields = new Fields({
  marks: "required",
  named: (name) => (isAlias(name) ? "string" : typeLink(name)),
});

export const isExtension = (name: string): boolean => !(name in sdk);

/** All that is taken from the SDK's prose is the address of the page that it cites. */
export const protocolPage = (name: string): string | undefined =>
  /https:\/\/agentclientprotocol\.com[^\s)]*/.exec(String(sdk[name]?.description))?.[0];

function definition(name: string): Markdown {
  const schema = definitions[name]!;
  const address = protocolPage(name);
  return blocks(
    heading(2, name),
    isExtension(name) && inline("An extension. ", schema.description as string | undefined),
    acpFields.describe(schema),
    address && link("In the protocol's manual", address),
  );
}

export const typesPage = (): Page => ({
  path: PATHS.types,
  title: "Types",
  summary: "The types inside ACP's messages, by field name and type.",
  source: "schemas/acp/extensions.yaml",
  body: [
    [link("The protocol's site", PROTOCOL_SITE), " explains what each field means."],
    ...Object.keys(definitions)
      .filter((name) => !isAlias(name) && !messageTypes.includes(name))
      .map(definition),
  ],
});
