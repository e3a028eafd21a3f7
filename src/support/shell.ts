import { forEachChild, parse, type SyntaxNode } from "unbash";

/** Nobody remembers a rule for a longer command, and parsing one should not hold up the host. */
const LONGEST_COMMAND = 100_000;

/** Parts of a word that run nothing and read no variable. */
const PLAIN_PARTS = new Set(["Word", "Literal", "SingleQuoted", "DoubleQuoted", "Glob"]);

const BLANKS = /^([ \t]|\\\n)*$/;
const ENDING = /^([ \t]+#[^\n]*)?[ \t\n]*$/;

export interface ShellWord {
  value: string;
  /** False if the shell may replace it with the names of files. */
  isLiteral: boolean;
}

/** The words of every simple command in a bash script, however deeply it is nested. */
export function commandsIn(script: string): string[][] {
  if (script.length > LONGEST_COMMAND) return [];
  return nodesIn(parse(script)).flatMap((node) =>
    node.type === "Command" && node.name
      ? [
          [
            node.name.value,
            ...node.args.map((word) => (word.type === "Word" ? word.value : word.text)),
          ],
        ]
      : [],
  );
}

/**
 * The words of a script that is one program with plain arguments. Undefined if it has anything
 * more: a chain, a pipe, a redirection, a substitution, a variable or an assignment.
 */
export function plainCommand(script: string): ShellWord[] | undefined {
  if (script.length > LONGEST_COMMAND) return undefined;
  const { commands, errors } = parse(script);
  const [statement] = commands;
  if (errors?.length || commands.length !== 1 || statement!.background) return undefined;
  const { command } = statement!;
  if (command.type !== "Command" || !command.name || command.prefix.length > 0) return undefined;
  const words: ShellWord[] = [];
  let end = 0;
  for (const word of [command.name, ...command.suffix]) {
    // The parser forgives some mistakes by passing over them, so nothing may lie between the words.
    if (!BLANKS.test(script.slice(end, word.pos))) return undefined;
    end = word.end;
    const parts = nodesIn(word);
    if (word.type !== "Word" || !parts.every(({ type }) => PLAIN_PARTS.has(type))) return undefined;
    words.push({ value: word.value, isLiteral: !parts.some(({ type }) => type === "Glob") });
  }
  return ENDING.test(script.slice(end)) ? words : undefined;
}

function nodesIn(root: SyntaxNode): SyntaxNode[] {
  const nodes = [root];
  for (const node of nodes) forEachChild(node, (child) => void nodes.push(child));
  return nodes;
}
