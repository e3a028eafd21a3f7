import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Reply } from "../../src/support/scripted-model/reply.ts";
import type { Seat } from "./seat.ts";

const SOURCE = Array.from({ length: 40 }, (_, i) => `export const value${i} = ${i};\n`).join("");

/** The replies of an ordinary turn: a thought, a file read, and a paragraph in answer. */
export function codingTurn({ project }: Seat, number: number): Reply[] {
  const file_path = join(project, "values.ts");
  writeFileSync(file_path, SOURCE);
  return [
    { think: "The file will tell.", calls: [{ name: "read", input: { file_path } }] },
    { text: `Answer ${number}. ${"The file exports forty constants. ".repeat(12)}` },
  ];
}
