import { Ajv2020, type Options, type ValidateFunction } from "ajv/dist/2020.js";
import standalone from "ajv/dist/standalone/index.js";
import { mapValues, type Definitions } from "./json-schema.ts";
import type { Output } from "./output.ts";
import { banner, sourceFile } from "./source.ts";

/** A set of definitions, compiled on demand for the generator's own checks or as standalone code. */
export class Validators {
  readonly #ajv: Ajv2020;

  constructor($defs: Definitions, options: Options = {}) {
    this.#ajv = new Ajv2020({
      strict: false,
      validateFormats: false,
      validateSchema: false,
      inlineRefs: false,
      code: { source: true, esm: true },
      ...options,
    });
    this.#ajv.addSchema({ $defs }, "root");
  }

  of(definition: string): ValidateFunction {
    return this.#ajv.getSchema(`root#/$defs/${definition}`)!;
  }

  /**
   * `<stem>.gen.js` and its declarations. `exports` maps each export to its definition, and
   * `typesFrom`, if given, is the module that has a type for each of those.
   */
  async files(
    stem: string,
    from: string,
    exports: Record<string, string>,
    typesFrom?: string,
  ): Promise<Output[]> {
    const refs = mapValues(exports, (definition) => `root#/$defs/${definition}`);
    const declarations = await sourceFile(`${stem}.gen.d.ts`, from, (source) => {
      source.importTypes("/src/support/validation.ts", ["Validator"]);
      if (typesFrom) source.importTypes(typesFrom, Object.values(exports));
      source.add(
        Object.entries(exports).map(
          ([name, type]) => `export const ${name}: Validator<${typesFrom ? type : "unknown"}>;`,
        ),
      );
    });
    const code = withImports(standalone.default(this.#ajv, refs));
    return [{ path: `${stem}.gen.js`, text: `${banner(from)}${code}\n` }, declarations];
  }
}

/** ajv's ES modules still `require` their helpers, whose default export Node and bundlers nest differently. */
function withImports(code: string): string {
  const imports = new Set<string>();
  const body = code.replace(/require\("ajv\/dist\/runtime\/(\w+)"\)\.default/g, (_, name) => {
    imports.add(`import ${name}Module from "ajv/dist/runtime/${name}.js";\n`);
    return `(${name}Module.default ?? ${name}Module)`;
  });
  return [...imports, body.replace(/^"use strict";/, "")].join("");
}
