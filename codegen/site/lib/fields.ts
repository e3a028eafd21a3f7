import { refName, type Schema } from "../../lib/json-schema.ts";
import {
  alternatives,
  blocks,
  code,
  commas,
  inline,
  list,
  sentences,
  strong,
  table,
  value,
  type Content,
  type Markdown,
} from "./markdown.ts";

const LIMITS = {
  minimum: "At least",
  exclusiveMinimum: "More than",
  maximum: "At most",

  default: "Default:",
};

const branchesOf = (schema: Schema) => schema.oneOf ?? schema.anyOf ?? [];
const valuesOf = ({ additionalProperties }: Schema) =>
  typeof additionalProperties === "object" ? (additionalProperties as Schema) : undefined;

export const limitsOf = (schema: Schema): Markdown =>
  sentences(
    Number(schema.minLength) > 1 && `At least ${schema.minLength} characters.`,
    "maxItems" in schema && `At most ${schema.maxItems} items.`,
    "pattern" in schema && ["Matches ", code(String(schema.pattern)), "."],
    ...Object.entries(LIMITS).map(
      ([keyword, words]) => keyword in schema && [`${words} `, value(schema[keyword]), "."],
    ),
  );

interface Style {
  /** How a `$ref` is shown. */
  named?: (name: string) => Content;
  /** Which fields are pointed out: the rarer kind. */
  marks: "required" | "optional";
}

/** Describes JSON Schemas as types and tables of fields. */
export class Fields {
  readonly #style: Style;

  constructor(style: Style) {
    this.#style = style;
  }

  typeOf(schema: Schema): Markdown {
    if (schema.$ref) return inline((this.#style.named ?? code)(refName(schema.$ref)));
    if ("const" in schema) return value(schema.const);
    if (Array.isArray(schema.enum)) return alternatives(schema.enum.map(value));
    const parts = schema.allOf ?? branchesOf(schema);
    if (parts.length > 0) return alternatives(parts.map((part) => this.typeOf(part)));
    const [items, values] = [schema.items, valuesOf(schema)];
    return alternatives(
      [schema.type ?? "any"].flat().map((type) => {
        if (type === "array" && items) return ["array of ", this.typeOf(items)];
        return type === "object" && values ? ["map of ", this.typeOf(values)] : type;
      }),
    );
  }

  /** Everything about one definition: its fields, what it includes, and its variants. */
  describe(schema: Schema): Markdown {
    const variants = branchesOf(schema);
    const hasVariants = variants.some((variant) => variant.properties);
    if (!schema.properties && !hasVariants) return inline("Type: ", this.typeOf(schema), ".");
    const fields = this.table(schema);
    const parts = blocks(
      fields,
      schema.allOf && ["With the fields of ", this.typeOf({ allOf: schema.allOf }), "."],
      variants.length > 0 && (fields.source ? "And one of:" : "One of:"),
      list(variants.map((variant) => this.variant(variant))),
    );
    return parts.source ? parts : inline("No fields.");
  }

  variant({ properties = {}, allOf, anyOf }: Schema): Markdown {
    const own = Object.entries(properties).map(([key, field]) =>
      inline(code(key), ": ", this.typeOf(field)),
    );
    const rest = (allOf ?? anyOf) && this.typeOf({ allOf, anyOf });
    return commas([...own, rest && [own.length > 0 && "with the fields of ", rest]]);
  }

  /** Objects that are written in place are unfolded, as `list[].field` and `map.*.field`, after the outer fields. */
  table(schema: Schema): Markdown {
    return table(["Field", "Type", "Notes"], this.#rows(schema, ""));
  }

  #rows(schema: Schema, path: string): Content[][] {
    const inside = (key: string) => (path ? `${path}.${key}` : key);
    const values = valuesOf(schema);
    if (schema.items) return this.#rows(schema.items, `${path}[]`);
    if (values) return this.#rows(values, inside("*"));
    const isRequired = (key: string) => schema.required?.includes(key) ?? false;
    const entries = Object.entries(schema.properties ?? {});
    // A result keeps the order of its schema, which has the most useful fields first.
    if (this.#style.marks === "required") {
      entries.sort(([a], [b]) => Number(isRequired(b)) - Number(isRequired(a)));
    }
    const own = entries.map(([key, field]) => {
      const mark =
        this.#style.marks === "required"
          ? isRequired(key) && strong("Required.")
          : !isRequired(key) && "Optional.";
      const notes = sentences(mark, field.description as string | undefined, limitsOf(field));
      return [code(inside(key)), this.typeOf(field), notes];
    });
    return [...own, ...entries.flatMap(([key, field]) => this.#rows(field, inside(key)))];
  }
}
