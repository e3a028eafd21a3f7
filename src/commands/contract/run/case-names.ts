// The two places where a user names cases: `--case`, and the file of known failures.
import { BridgeError } from "../../../support/errors.ts";
import { CASES } from "../catalogue.ts";
import type { Heading } from "../play/results.ts";
import { readInput } from "./input-file.ts";

const isUnder = ({ id }: Heading, name: string) => `${id}/`.startsWith(name.replace(/\/?$/, "/"));

export function select<Test extends Heading>(tests: Test[], wanted: string[]): Test[] {
  const stray = wanted.find((name) => !tests.some((test) => isUnder(test, name)));
  if (stray !== undefined) throw new BridgeError("invalid_usage", whyNoCase(stray, tests));
  return tests.filter((test) => wanted.length === 0 || wanted.some((name) => isUnder(test, name)));
}

/** Maps the id on each line to the comment after it. */
export function readKnownFailures(file: string | undefined, tests: Heading[]): Map<string, string> {
  if (file === undefined) return new Map();
  return readInput(file, (text) => {
    const known = new Map<string, string>();
    for (const [i, line] of text.split(/\r\n?|\n/).entries()) {
      const [head = "", ...comment] = line.split("#");
      const id = head.trim();
      if (!id) continue;
      if (!tests.some((test) => test.id === id)) {
        throw new Error(`line ${i + 1}: ${whyNoCase(id, tests)}`);
      }
      known.set(id, comment.join("#").trim());
    }
    return known;
  });
}

function whyNoCase(name: string, tests: Heading[]): string {
  const elsewhere = CASES.find((test) => isUnder(test, name));
  if (elsewhere && !tests.includes(elsewhere)) {
    return `'${name}' needs a driver, with \`protocol: ${elsewhere.protocol}\` in its features file.`;
  }
  return `No case is called '${name}'. ${choicesNear(name.split("/"), tests)}`;
}

/** The names in the deepest group along `path` that exists, to suggest after a wrong name. */
function choicesNear(path: string[], tests: Heading[]): string {
  const group = path.join("/");
  const members = tests.filter((test) => path.length === 0 || isUnder(test, group));
  const names = new Set(members.flatMap(({ id }) => id.split("/")[path.length] ?? []));
  if (names.size === 0) return choicesNear(path.slice(0, -1), tests);
  return `${group ? `The group ${group} has` : "The groups are"}: ${[...names].join(", ")}.`;
}
