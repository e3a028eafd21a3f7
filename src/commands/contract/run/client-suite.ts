import { CASES, conversationOf } from "../catalogue.ts";
import { Player } from "../play/player.ts";
import { Transcript } from "../play/transcript.ts";
import { Failure, FalseStart, NotExercised } from "../play/verdicts.ts";
import { Wire } from "../play/wire.ts";
import { identityOf, type Report } from "../play/results.ts";
import type { Case } from "../steps.ts";
import { Driver, type DriverOptions } from "./driver.ts";
import { listenForRelay } from "./relay.ts";
import type { Suite, Worker } from "./suite.ts";

type Options = DriverOptions & { slow: boolean };

/** A driver that fails this many cases without one valid `initialize` would fail them all, slowly. */
const FALSE_STARTS = 3;

interface Shared {
  subject: Report["subject"];
  hasConnected: boolean;
  falseStarts: number;
}

export function clientSuite(options: Options): Suite<Case> {
  const { protocol } = options.features;
  const shared: Shared = {
    subject: { role: "client", protocol },
    hasConnected: false,
    falseStarts: 0,
  };
  return {
    subject: shared.subject,
    tests: CASES.filter((test) => test.protocol === protocol),
    newWorker: () => new ClientWorker(options, shared),
  };
}

class ClientWorker implements Worker<Case> {
  readonly #options: Options;
  readonly #shared: Shared;
  #driver: Driver | undefined;
  /** It stays the same, so that a real editor can keep its window open. */
  #project: string | undefined;

  constructor(options: Options, shared: Shared) {
    this.#options = options;
    this.#shared = shared;
  }

  async run(test: Case, transcript: Transcript, folder: string): Promise<void> {
    this.#checkApplies(test);
    if (!this.#driver?.isAlive) await this.close();
    const driver = (this.#driver ??= await Driver.start(this.#options, transcript));
    const wire = new Wire(test.protocol === "acp" ? "agent" : "server", "client");
    driver.transcript = wire.transcript = transcript;
    const agent = await listenForRelay(wire, folder);
    const variables = {
      session: "session-1",
      cwd: (this.#project ??= folder),
      command: agent.command,
    };
    const player = new Player(test, {
      wire,
      user: driver,
      variables,
      timeoutMs: this.#options.timeoutMs,
    });
    try {
      await player.play(conversationOf(test));
      await driver.act({ do: "stop" });
    } catch (error) {
      const isFalseStart = error instanceof Failure && !player.hello;
      if (isFalseStart) this.#shared.falseStarts++;
      wire.transcript = driver.transcript = new Transcript();
      // A driver that has failed may be in any state, and must not take the next case down with it.
      if (error instanceof NotExercised) await driver.act({ do: "stop" }).catch(() => this.close());
      else await this.close();
      throw isFalseStart ? new FalseStart(error.message, error.expected, error.observed) : error;
    } finally {
      agent.close();
      this.#shared.hasConnected ||= player.hello !== undefined;
      Object.assign(this.#shared.subject, identityOf(player.hello?.clientInfo));
    }
  }

  async close(): Promise<void> {
    await this.#driver?.close();
    this.#driver = undefined;
  }

  #checkApplies({ features: needed, slow }: Case): void {
    const { features } = this.#options;
    const lacking = (["actions", "shows"] as const).flatMap((list) =>
      needed[list].filter((name) => !features[list].includes(name)),
    );
    if (lacking.length > 0) {
      throw new NotExercised(`The features file lacks ${[...new Set(lacking)].join(", ")}.`);
    }
    if (slow && !this.#options.slow) throw new NotExercised("It runs only with --slow.");
    if (!this.#shared.hasConnected && this.#shared.falseStarts >= FALSE_STARTS) {
      throw new NotExercised("The first cases failed before a valid `initialize`.");
    }
  }
}
