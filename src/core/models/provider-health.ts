import type { Failure, SessionEvent } from "../../generated/events.gen.ts";

export const HEALTH_WINDOW_SECONDS = 3600;
const MOST_SAMPLES = 10_000;

interface Sample {
  provider: string;
  at: number;
  kind: "turn" | "retry";
  failure?: Failure;
}

export interface Health {
  turns: number;
  failures: number;
  retries: number;
  state: "ok" | "degraded" | "unstable" | "unknown";
  lastError: { at: number; failure: Failure } | undefined;
}

/** How each provider has fared lately, in this host's own turns. */
export class ProviderHealth {
  readonly observedSince = Date.now();
  readonly #samples: Sample[] = [];

  observe(provider: string, { type, data, time: at = Date.now() }: SessionEvent): void {
    if (type === "llm/retry") this.#samples.push({ provider, at, kind: "retry" });
    // A turn that was cancelled or blocked says nothing about the provider.
    else if (
      type === "turn/end" &&
      data.reason &&
      !["aborted", "blocked"].includes(data.reason.kind)
    ) {
      this.#samples.push({ provider, at, kind: "turn", failure: data.reason.error });
    }
    if (this.#samples.length > MOST_SAMPLES) this.#samples.shift();
  }

  of(provider: string): Health {
    const since = Date.now() - HEALTH_WINDOW_SECONDS * 1000;
    const samples = this.#samples.filter((one) => one.provider === provider && one.at >= since);
    const errors = samples.flatMap(({ at, failure }) => (failure ? { at, failure } : []));
    const turns = samples.filter(({ kind }) => kind === "turn").length;
    const counts = { turns, failures: errors.length, retries: samples.length - turns };
    return { ...counts, state: stateOf(counts), lastError: errors.at(-1) };
  }
}

function stateOf({ turns, failures, retries }: Omit<Health, "state" | "lastError">) {
  if (turns === 0) return "unknown";
  if (failures / turns >= 0.5) return "unstable";
  return failures > 0 || retries / turns >= 0.25 ? "degraded" : "ok";
}
