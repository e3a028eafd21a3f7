import { globSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Definitions, Schema } from "../lib/json-schema.ts";
import { pascalCase } from "../lib/names.ts";
import { ROOT, type Output } from "../lib/output.ts";
import { textFile } from "../lib/source.ts";
import { typesOf } from "../lib/types.ts";

/** The generator's own view of each table. Emitters import only types from it, so it can bootstrap. */
export function emit(): Promise<Output[]> {
  return Promise.all(
    globSync("schemas/meta/*.schema.json", { cwd: ROOT }).map(async (file) => {
      const name = basename(file, ".schema.json");
      const { $defs, ...table } = JSON.parse(readFileSync(join(ROOT, file), "utf8")) as Schema;
      const definitions = { ...($defs as Definitions), [`${pascalCase(name)}Table`]: table };
      const from = `schemas/meta/${name}.schema.json`;
      return textFile(`codegen/generated/${name}.gen.ts`, from, await typesOf(definitions));
    }),
  );
}
