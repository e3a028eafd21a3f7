import type { SessionView } from "../session-view.ts";

/** Gives a way to keep one value, such as a set of cards, for each view. */
export const perView =
  <Value>(make: () => Value) =>
  ({ cardState }: SessionView): Value => {
    if (!cardState.has(make)) cardState.set(make, make());
    return cardState.get(make) as Value;
  };
