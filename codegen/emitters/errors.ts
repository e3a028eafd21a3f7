import { mapValues } from "../lib/json-schema.ts";
import type { Output } from "../lib/output.ts";
import { literal, sourceFile } from "../lib/source.ts";
import { loadErrors } from "../model/errors.ts";

export async function emit(): Promise<Output[]> {
  const errors = loadErrors();
  return [
    await sourceFile("src/generated/errors.gen.ts", "schemas/errors/", (source) => {
      source.add([
        `export const RPC_CODES = ${literal(mapValues(errors, ({ rpc }) => rpc))} as const;`,
        "export type ErrorCode = keyof typeof RPC_CODES;",
      ]);
    }),
  ];
}
