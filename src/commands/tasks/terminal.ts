import { stripVTControlCharacters } from "node:util";

/** What a model or a command wrote must not move the cursor, or hide what a person is approving. */
export const printable = (text: string): string =>
  stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, "");

/** stdout is kept for the result. */
export const say = (text: string): void => console.error(printable(text));
