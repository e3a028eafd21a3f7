import type { ErrorsTable } from "../generated/errors.gen.ts";
import { loadTables, type Path, type Table } from "../lib/table.ts";

export function loadErrors(): ErrorsTable {
  const errors: ErrorsTable = {};
  for (const table of loadTables<ErrorsTable>("schemas/errors/*.yaml")) {
    for (const [code, row] of Object.entries(table.data)) {
      if (code in errors) table.fail([code], `${code} is already defined`);
      errors[code] = row;
    }
  }
  return errors;
}

export function checkErrorCode(table: Table<unknown>, at: Path, code: string): void {
  if (!(code in loadErrors())) table.fail(at, `${code} is not in schemas/errors/`);
}
