import { basename } from "node:path";
import {
  PROGRAMS_WITH_SUBCOMMANDS,
  RUNNER_PREFIX,
  UNSAFE_PREFIX,
} from "../../generated/sandbox.gen.ts";
import type { ShellWord } from "../../support/shell.ts";

/** A program, a subcommand or a script. An option could change what the next word means. */
const NAME = /^[\w@./][\w@./:+-]*$/;

/** The first words of a plain command that say what it does, such as `npm test`. */
export function prefixOf(command: ShellWord[]): string[] | undefined {
  const words = command.map(({ value }) => value);
  const named = [basename(words[0]!), ...words.slice(1)];
  const first = (count: number) => named.slice(0, count).join(" ");
  let length = PROGRAMS_WITH_SUBCOMMANDS.includes(named[0]!) ? 2 : 1;
  if (RUNNER_PREFIX.test(first(2))) length = 3;
  const prefix = words.slice(0, length);
  const isNamed = prefix.length === length && NAME.test(prefix[0]!) && NAME.test(prefix.at(-1)!);
  const isUnsafe =
    UNSAFE_PREFIX.test(first(length)) || (length === 3 && UNSAFE_PREFIX.test(named[2]!));
  return isNamed && !isUnsafe && startsWith(command, prefix) ? prefix : undefined;
}

export const startsWith = (command: ShellWord[], prefix: string[]): boolean =>
  prefix.every((word, index) => command[index]?.isLiteral && command[index].value === word);
