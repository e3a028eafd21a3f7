import type { Output } from "../lib/output.ts";
import { literal, textFile } from "../lib/source.ts";
import { loadSettings } from "../model/settings.ts";

interface ValueSchema {
  type: string;
  enum?: string[];
  pattern?: string;
  minLength?: number;
  minimum?: number;
  exclusiveMinimum?: number;
  maximum?: number;
  writeOnly?: boolean;
  required?: string[];
  properties?: Record<string, ValueSchema>;
  additionalProperties?: ValueSchema | false;
  items?: ValueSchema;
}

/** The settings that a profile can hold, in Schemastery, which is what dsh describes plugins with. */
export async function emit(): Promise<Output[]> {
  const table = loadSettings();
  const fields = Object.entries(table.data)
    .filter(([, { scope }]) => scope !== "launcher")
    .map(([key, row]) => {
      const described = step("description", row.summary) + step("default", row.default);
      return `${key}: ${expressionOf(row.schema)}${described}`;
    });
  const text = [
    `import type { Schemastery } from "../dsh/api/plugin-config.ts";`,
    `export const describeSettings = (z: Schemastery) => z.object({\n${fields.join(",\n")}});`,
  ];
  return [await textFile("src/generated/plugin-config.gen.ts", table.file, text.join("\n\n"))];
}

const step = (method: string, value: unknown): string =>
  value === undefined ? "" : `.${method}(${literal(value)})`;

/** Schemastery has no exclusive bound, so it describes one as inclusive. */
function expressionOf(schema: ValueSchema): string {
  const least = schema.minLength ?? schema.minimum ?? schema.exclusiveMinimum;
  return [
    typeOf(schema),
    step("min", least),
    step("max", schema.maximum),
    schema.pattern ? `.pattern(${new RegExp(schema.pattern)})` : "",
    schema.writeOnly ? step("role", "secret") : "",
  ].join("");
}

function typeOf({ type, properties, required, additionalProperties, ...rest }: ValueSchema) {
  if (rest.enum) return `z.union(${literal(rest.enum)})`;
  if (rest.items) return `z.array(${expressionOf(rest.items)})`;
  if (additionalProperties) return `z.dict(${expressionOf(additionalProperties)})`;
  if (!properties) return type === "integer" ? "z.number().step(1)" : `z.${type}()`;
  const fields = Object.entries(properties).map(
    ([key, field]): string =>
      `${key}: ${expressionOf(field)}${required?.includes(key) ? ".required()" : ""}`,
  );
  return `z.object({ ${fields.join(", ")} })`;
}
