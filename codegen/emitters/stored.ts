import { basename } from "node:path";
import type { StoredTable } from "../generated/stored.gen.ts";
import { camelCase, pascalCase } from "../lib/names.ts";
import type { Output } from "../lib/output.ts";
import { textFile } from "../lib/source.ts";
import { loadTables, type Table } from "../lib/table.ts";
import { typesOf } from "../lib/types.ts";
import { Validators } from "../lib/validators.ts";

/** Each format has modules of its own, so that the launcher loads only those that it reads. */
async function emitFormat(table: Table<StoredTable>): Promise<Output[]> {
  const { summary, version, schema, $defs, example } = table.data;
  const name = basename(table.file, ".yaml");
  const type = pascalCase(name);
  const definitions = { ...$defs, [type]: { description: summary, ...schema } };
  const validators = new Validators(definitions);
  table.check(["example"], example, validators.of(type));
  const text = `import type { Format, Validator } from "../../support/validation.ts";
    import { isValid } from "./${name}-check.gen.js";

    ${await typesOf(definitions)}

    export const ${camelCase(name)}Format: Format<${type}> = {
      version: ${version},
      isValid: isValid as Validator<${type}>,
    };`;
  const stem = `src/generated/stored/${name}`;
  return [
    await textFile(`${stem}.gen.ts`, table.file, text),
    ...(await validators.files(`${stem}-check`, table.file, { isValid: type })),
  ];
}

export async function emit(): Promise<Output[]> {
  return (
    await Promise.all(loadTables<StoredTable>("schemas/stored/*.yaml").map(emitFormat))
  ).flat();
}
