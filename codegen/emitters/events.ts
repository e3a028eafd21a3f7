import { mapValues } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { typesOf } from "../lib/types.ts";
import {
  checkEveryEventIsUsed,
  dataType,
  eventDefinitions,
  events,
  eventValidators,
} from "../model/events.ts";

const FROM = "schemas/dsh/events.yaml";

export async function emit(): Promise<Output[]> {
  checkEveryEventIsUsed();
  const types = await typesOf(eventDefinitions);
  const rows = Object.entries(events);
  const fromDsh = rows.filter(([, { origin }]) => origin !== "bridge").map(([type]) => type);
  return [
    await sourceFile("src/generated/events.gen.ts", FROM, (source) => {
      source.add(types);
      source.file.addInterface({
        name: "EventData",
        isExported: true,
        properties: rows
          .filter(([, { origin }]) => origin !== "bus")
          .map(([type, row]) => ({
            name: literal(type),
            type: dataType(type),
            docs: [row.summary],
          })),
      });
      const logged = rows.filter(([, { origin }]) => origin === "log").map(([type]) => type);
      source.add([
        "export type EventType = keyof EventData;",
        `/** One entry of a session's feed. Only what dsh logs has a \`seq\` and a \`time\`. */
        export type SessionEvent<Type extends EventType = EventType> = {
          [T in Type]: { type: T; data: EventData[T]; seq?: number; time?: number };
        }[Type];`,
        `export const LOGGED_EVENTS: ReadonlySet<string> = new Set(${literal(logged)});`,
      ]);
    }),
    ...(await eventValidators.files(
      "test/generated/events",
      FROM,
      Object.fromEntries(fromDsh.map((type) => [`is${dataType(type)}`, dataType(type)])),
    )),
    await sourceFile("test/generated/event-validators.gen.ts", FROM, (source) => {
      const names = mapValues(events, (_, type) => `is${dataType(type)}`);
      source.import(
        "/test/generated/events.gen.js",
        fromDsh.map((type) => names[type]!),
      );
      const entries = fromDsh.map((type) => `${literal(type)}: ${names[type]}`);
      source.add(`export const EVENT_VALIDATORS = {${entries.join(",\n")}};`);
    }),
  ];
}
