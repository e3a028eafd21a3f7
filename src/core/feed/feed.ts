import type { SessionEvent } from "../../generated/events.gen.ts";
import { tail } from "../../support/text.ts";
import { Follower, type FeedListener } from "./follower.ts";
import { nested } from "./history.ts";
import type { Note } from "../store/notes.ts";

const KEPT_OUTPUT = 64 * 1024;

/** What one agent is streaming now. A reader who joins needs it, and no history holds it yet. */
interface Stream {
  lineage: readonly string[];
  lastSeq: number;
  deltas: SessionEvent<"bridge/delta">[];
  outputs: Map<string, string>;
}

const newStream = (lineage: readonly string[], lastSeq: number): Stream => ({
  lineage,
  lastSeq,
  deltas: [],
  outputs: new Map(),
});

const outputEvent = (jobId: string, text: string): SessionEvent => ({
  type: "bridge/output",
  data: { jobId, text },
});

/** A session's events, in one order for every reader: the history, and then the live turn. */
export class Feed {
  readonly #followers = new Set<Follower>();
  readonly #keep: (childId: string | undefined, note: Note) => void;
  readonly #streams = new Map<string | undefined, Stream>();
  #history: SessionEvent[] | undefined;

  /** `keep` stores a note for the session, or for the subagent `childId`. */
  constructor(keep: (childId: string | undefined, note: Note) => void) {
    this.#keep = keep;
  }

  /** The history and what is streaming. Undefined while no agent is open: dsh's store has it then. */
  get snapshot(): SessionEvent[] | undefined {
    const streaming = [...this.#streams.values()].flatMap(({ lineage, deltas, outputs }) =>
      [...deltas, ...[...outputs].map(([jobId, text]) => outputEvent(jobId, text))].map((event) =>
        nested(event, lineage),
      ),
    );
    return this.#history?.concat(streaming);
  }

  get hasFollowers(): boolean {
    return this.#followers.size > 0;
  }

  goLive(history: SessionEvent[]): void {
    const lastSeq = history.findLast(({ seq }) => seq !== undefined)?.seq ?? -1;
    this.#history = history;
    this.#streams.set(undefined, newStream([], lastSeq));
  }

  goCold(): void {
    this.#history = undefined;
    this.#streams.clear();
  }

  follow(listener: FeedListener, replay: SessionEvent[]): Follower {
    const follower: Follower = new Follower(listener, () => this.#followers.delete(follower));
    for (const event of replay) follower.push({ event, isReplay: true });
    this.#followers.add(follower);
    return follower;
  }

  /** Sends an event to today's readers only. */
  announce(event: SessionEvent, author?: object): void {
    for (const follower of this.#followers) follower.push({ event, isReplay: false, author });
  }

  /** Sends an event of the agent or a subagent, and remembers it for later readers. */
  publish(event: SessionEvent, lineage: readonly string[], author: object | undefined): void {
    const childId = lineage.at(-1);
    const stream = this.#streams.get(childId) ?? newStream(lineage, -1);
    this.#streams.set(childId, stream);
    this.#remember(event, stream);
    this.announce(nested(event, lineage), author);
  }

  #remember(event: SessionEvent, stream: Stream): void {
    switch (event.type) {
      case "bridge/delta": {
        const { channel, text } = event.data;
        const before =
          stream.deltas.at(-1)?.data.channel === channel ? stream.deltas.pop()!.data.text : "";
        stream.deltas.push({ type: event.type, data: { channel, text: before + text } });
        return;
      }
      case "bridge/output": {
        const { jobId, text } = event.data;
        stream.outputs.set(jobId, tail((stream.outputs.get(jobId) ?? "") + text, KEPT_OUTPUT));
        return;
      }
      case "assistant/message":
      case "assistant/attempt":
      case "turn/end":
        stream.deltas = [];
        break;
      case "job/settled": {
        const { jobId } = event.data;
        const output = stream.outputs.get(jobId);
        if (output) this.#addToHistory(outputEvent(jobId, output), stream);
        stream.outputs.delete(jobId);
      }
    }
    this.#addToHistory(event, stream);
  }

  #addToHistory(event: SessionEvent, stream: Stream): void {
    if (event.seq === undefined) {
      this.#keep(stream.lineage.at(-1), { after: stream.lastSeq, event });
    } else stream.lastSeq = event.seq;
    this.#history?.push(nested(event, stream.lineage));
  }
}
