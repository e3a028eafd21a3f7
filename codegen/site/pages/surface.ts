import meta from "../../../schemas/meta/dsh-surface.schema.json" with { type: "json" };
import {
  eventRows,
  optionalServices,
  profileRows,
  promises,
  serviceRows,
} from "../../model/surface.ts";
import { PATHS } from "../lib/links.ts";
import { blocks, code, commas, heading, link, sentences, table } from "../lib/markdown.ts";
import type { Page } from "../lib/page.ts";

const KINDS = { need: "Needs", guard: "Guards", tuning: "Tuning" };

const kept = (names: string[] | undefined) => names && ["Keeps ", commas(names.map(code)), "."];

const typedTable = (title: string, rows: typeof serviceRows) =>
  table(
    [title, "What the bridge does with it"],
    rows.map(({ name, use, keeps, wrapped, or, since, without }) => [
      code(name),
      sentences(
        use,
        wrapped && "It is wrapped.",
        kept(keeps),
        since && `From dsh ${since}.`,
        or && ["Other versions have ", code(or), "."],
        without && `Without it: ${without}`,
      ),
    ]),
  );

export const surfacePage = (): Page => ({
  path: PATHS.surface,
  title: "What the bridge uses of dsh",
  summary: "Each service, event and profile row of dsh that the bridge relies on.",
  source: "schemas/dsh/surface.yaml",
  body: [
    [
      meta.$defs.Kind.description,
      " The types are in ",
      link("the schema files", `${PATHS.schemas}#the-tables-as-written`),
      ".",
    ],
    heading(2, "Promises"),
    meta.properties.promises.description,
    table(
      ["Promise", "Meaning"],
      promises.map(({ name, value }) => [code(name), value]),
    ),
    ...Object.entries(KINDS).map(([wanted, title]) => {
      const isWanted = ({ kind }: { kind: string }) => kind === wanted;
      return blocks(
        heading(2, title),
        typedTable("Service", serviceRows.filter(isWanted)),
        typedTable("Event", eventRows.filter(isWanted)),
        table(
          ["Profile rows", "What the bridge does with them"],
          profileRows
            .filter(isWanted)
            .map(({ ids, use, keeps }) => [commas(ids.map(code)), sentences(use, kept(keeps))]),
        ),
      );
    }),
    heading(2, "Services that dsh may lack"),
    table(
      ["Service", "Without it"],
      optionalServices.map(({ name, value }) => [code(name), value]),
    ),
  ],
});
