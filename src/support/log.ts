/** Writes one line to stderr, which in a host is its log. Never pass it a prompt or a key. */
export function log(message: string): void {
  process.stderr.write(`dsh-bridge: ${message}\n`);
}

/** For `.catch` on work that nobody awaits: an unhandled rejection would end dsh. */
export const logFailure =
  (doing: string) =>
  (error: unknown): undefined =>
    void log(`${doing} failed: ${error instanceof Error ? error.stack : String(error)}`);
