import { isFields, type Fields } from "../steps.ts";

/**
 * Whether `observed` holds what is expected. Objects may have more fields, and an empty value may be left out.
 * Text on a screen is compared without the space around it, which renderers add and drop.
 */
export function matches(expected: unknown, observed: unknown, isScreen = false): boolean {
  const inner = (part: unknown, seen: unknown) => matches(part, seen, isScreen);
  if (observed == null) return expected === null || (isScreen && isEmpty(expected));
  if (Array.isArray(expected)) {
    return (
      Array.isArray(observed) &&
      observed.length === expected.length &&
      expected.every((item, i) => inner(item, observed[i]))
    );
  }
  if (isFields(expected)) {
    if (!("$has" in expected)) {
      return (
        isFields(observed) &&
        Object.entries(expected).every(([key, part]) => inner(part, observed[key]))
      );
    }
    if (Array.isArray(observed)) return observed.some((item) => inner(expected.$has, item));
    return typeof observed === "string" && observed.includes(String(expected.$has));
  }
  const areTexts = typeof expected === "string" && typeof observed === "string";
  return isScreen && areTexts ? expected.trim() === observed.trim() : expected === observed;
}

const isEmpty = (value: unknown) => value === "" || (Array.isArray(value) && value.length === 0);

/** Whether capabilities hold a declaration. Anything but false and null switches one on. */
export const declares = (capabilities: unknown, declaration: Fields): boolean =>
  Object.entries(declaration).every(([key, part]) => {
    const given = isFields(capabilities) && capabilities[key];
    return Boolean(given) && (!isFields(part) || declares(given, part));
  });
