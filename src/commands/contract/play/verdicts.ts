/** Ends a case as failed. */
export class Failure extends Error {
  readonly expected: unknown;
  readonly observed: unknown;

  constructor(message: string, expected?: unknown, observed?: unknown) {
    super(message);
    this.expected = expected;
    this.observed = observed;
  }
}

/** A failure before the client's `initialize`. The case itself was never played, so it never counts as a known failure. */
export class FalseStart extends Failure {}

/** Ends a case that turns out not to apply. That is not a pass. */
export class NotExercised extends Error {}
