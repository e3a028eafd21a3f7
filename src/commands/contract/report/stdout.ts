import { hasCode } from "../../../support/errors.ts";

/** A reader such as `head` leaves early. The reports and the exit code still count. */
export function outliveReader(): void {
  process.stdout.on("error", (error) => {
    if (!hasCode(error, "EPIPE")) throw error;
  });
}
