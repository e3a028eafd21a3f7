import { readFileSync, statSync, writeFileSync, writeSync } from "node:fs";
import { hideInLog, redactLog } from "../support/secrets.ts";

export const MAX_LOG_BYTES = 1024 * 1024;
const CHECK_MS = 1000;

/** Redacts a log in place, keeping at most half the limit from its end. Returns what is left. */
export function tidyLog(file: string, redact: (text: string) => string): string {
  try {
    const text = redact(
      readFileSync(file)
        .subarray(-MAX_LOG_BYTES / 2)
        .toString(),
    );
    writeFileSync(file, text, { mode: 0o600 });
    return text;
  } catch {
    // A deleted log or a full disk must not end the host.
    return "";
  }
}

/** A host's stdout and stderr are its log. This keeps it bounded and free of secrets, whoever prints. */
export function guardLog(file: string): void {
  hideInLog(process.env);
  let size = 0;
  const tidy = () => (size = Buffer.byteLength(tidyLog(file, redactLog)));
  tidy();

  // Children that inherit stderr, such as MCP servers, write past the wrappers below.
  const tidyAfterOthers = () => {
    if (statSync(file, { throwIfNoEntry: false })?.size !== size) tidy();
  };
  setInterval(tidyAfterOthers, CHECK_MS).unref();
  process.once("exit", tidyAfterOthers);

  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (chunk: string | Uint8Array, ...rest: unknown[]) => {
      const text = redactLog(Buffer.from(chunk).toString());
      try {
        writeSync(stream.fd, text);
      } catch {
        // The stream itself would end the process over a full disk, and never write again.
      }
      const done = rest.at(-1);
      if (typeof done === "function") process.nextTick(done);
      size += Buffer.byteLength(text);
      if (size > MAX_LOG_BYTES) tidy();
      return true;
    };
  }
}
