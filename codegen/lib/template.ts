import { literal } from "./source.ts";

const PATH = /^\$(\.\w+)+$/;
const EMBEDDED_PATH = /\{(\$(?:\.\w+)+)\}/;

/** `$.a.b` as code that reads from `subject`. The type check catches a path that does not exist. */
export const pathExpression = (path: string, subject: string): string =>
  subject + path.slice(1).replace(/(?!^)\./g, "?.");

/** The table language, as a TypeScript expression. It is small on purpose: logic belongs in a function. */
export function templateExpression(template: unknown, subject: string): string {
  if (typeof template === "string") return textExpression(template, subject);
  if (Array.isArray(template)) {
    return `[${template.map((item) => templateExpression(item, subject)).join(", ")}]`;
  }
  if (typeof template !== "object" || template === null) return literal(template);
  if ("$each" in template && "as" in template) {
    const list = pathExpression(String(template.$each), subject);
    return `${list}.map((item) => (${templateExpression(template.as, "item")}))`;
  }
  const fields = Object.entries(template).map(
    ([key, value]) => `${literal(key)}: ${templateExpression(value, subject)}`,
  );
  return `{${fields.join(", ")}}`;
}

function textExpression(text: string, subject: string): string {
  if (PATH.test(text)) return pathExpression(text, subject);
  if (!EMBEDDED_PATH.test(text)) return literal(text);
  const parts = text
    .split(EMBEDDED_PATH)
    .map((part, i) =>
      i % 2 ? `\${${pathExpression(part, subject)} ?? ""}` : escapeTemplate(part),
    );
  return `\`${parts.join("")}\``;
}

const escapeTemplate = (text: string): string => text.replace(/[`\\$]/g, "\\$&");
