import { clip, commonPrefixLength } from "../../../support/text.ts";
import { isFields } from "../steps.ts";
import { matches } from "./match.ts";

const VALUE_LIMIT = 2000;
/** How much of two long texts is shown before the place where they part. */
const LEAD_IN = 60;

const asText = (value: unknown) =>
  typeof value === "string" ? value : JSON.stringify(value ?? null);

/** Two values as a report shows them. Long ones are narrowed to the first place where they differ. */
export function contrast(
  expected: unknown,
  observed: unknown,
  path: string[] = [],
): { expected: string; observed: string } {
  const [wanted, seen] = [asText(expected), asText(observed)];
  const isLong = Math.max(wanted.length, seen.length) > VALUE_LIMIT;
  const part = isLong ? differingPart(expected, observed) : undefined;
  if (part) return contrast(part.expected, part.observed, [...path, part.key]);

  const from = isLong ? Math.max(0, commonPrefixLength(wanted, seen) - LEAD_IN) : 0;
  const place = [path.join("."), from > 0 && `from character ${from + 1}`].filter(Boolean);
  const show = (text: string) =>
    (place.length > 0 ? `(${place.join(", ")}) ` : "") +
    clip(text.slice(from).toWellFormed(), VALUE_LIMIT);
  return { expected: show(wanted), observed: show(seen) };
}

function differingPart(expected: unknown, observed: unknown) {
  const areLists = Array.isArray(expected) && Array.isArray(observed);
  const areObjects = isFields(expected) && isFields(observed) && !("$has" in expected);
  if (!areLists && !areObjects) return undefined;
  const [wanted, seen] = [expected, observed] as Record<string, unknown>[];
  const keys = Object.keys(areLists ? { ...wanted, ...seen } : wanted!);
  const parts = keys.map((key) => ({ key, expected: wanted![key], observed: seen![key] }));
  // A screen's view is matched loosely, so a part that fails even that way is the surer culprit.
  return (
    parts.find((part) => !matches(part.expected, part.observed, true)) ??
    parts.find((part) => !matches(part.expected, part.observed))
  );
}
