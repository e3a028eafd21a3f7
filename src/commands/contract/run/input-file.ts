import { readFileSync } from "node:fs";
import { BridgeError, hasCode, messageOf } from "../../../support/errors.ts";

/** Reads a file that a flag names. Any fault in it is reported as a wrong use of the command. */
export function readInput<Content>(file: string, interpret: (text: string) => Content): Content {
  try {
    const bytes = readFileSync(file);
    // Windows PowerShell's `>` writes UTF-16.
    const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? "utf-16le" : "utf-8";
    return interpret(new TextDecoder(encoding).decode(bytes));
  } catch (error) {
    const problem = hasCode(error, "ENOENT") ? "there is no such file." : messageOf(error).trim();
    throw new BridgeError("invalid_usage", `${file}: ${problem}`);
  }
}
