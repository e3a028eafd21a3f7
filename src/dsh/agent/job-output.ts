import type { SessionEvent } from "../../generated/events.gen.ts";
import { OMISSION } from "../../support/text.ts";
import type { Services } from "../../generated/dsh/services.gen.ts";

/** Turns the output of one agent's jobs into events, without consuming what the model will read. */
export class JobOutput {
  readonly stop: () => void;
  readonly #jobs: Services["jobs"];
  readonly #agentId: string;
  readonly #emit: (event: SessionEvent) => void;
  /** How far each running job has been read. */
  readonly #offsets = new Map<string, number>();

  constructor(jobs: Services["jobs"], agentId: string, emit: (event: SessionEvent) => void) {
    this.#jobs = jobs;
    this.#agentId = agentId;
    this.#emit = emit;
    this.stop = jobs.events.subscribe({ owner: agentId }, ({ type, id }) => {
      if (type === "output" && id) this.#read(id);
    });
  }

  /** Call before passing the event on, so that a job's last output comes before its end. */
  observe({ type, data }: SessionEvent): void {
    if (type === "job/registered" && data.toolCall) {
      this.#offsets.set(data.jobId, 0);
    } else if (type === "job/settled") {
      this.#read(data.jobId);
      this.#offsets.delete(data.jobId);
    }
  }

  #read(jobId: string): void {
    const offset = this.#offsets.get(jobId);
    if (offset === undefined) return;
    const { chunks, next, lossy } = this.#jobs.readAt(jobId, offset, this.#agentId);
    this.#offsets.set(jobId, next);
    const hasGap = lossy || chunks.some((chunk) => chunk.gapBefore);
    const text = (hasGap ? OMISSION : "") + chunks.map((chunk) => chunk.text).join("");
    if (text) this.#emit({ type: "bridge/output", data: { jobId, text } });
  }
}
