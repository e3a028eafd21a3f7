import { join, relative } from "node:path";
import type { EditorFile } from "../../core/run/client.ts";
import type { ClientMethods } from "../../generated/acp/methods.gen.ts";
import { untilAborted, withinTime } from "../../support/async.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";

/** After a silence, files are read and written on the disk for this long, or until the answer comes. */
const REST_MS = 60_000;

type Method = "fs/read_text_file" | "fs/write_text_file";
type Request = <M extends Method>(
  method: M,
  params: ClientMethods[M]["params"],
  signal: AbortSignal,
) => Promise<ClientMethods[M]["result"]>;

/** A client's buffers, reached through ACP's file methods. */
export class EditorFiles {
  readonly #request: Request;
  readonly #limitMs: number;
  #restsUntil = 0;

  constructor(request: Request, limitMs: number) {
    this.#limitMs = limitMs;
    this.#request = request;
  }

  /** Undefined for a file outside `folders`, which the editor does not have open. */
  file(sessionId: string, folders: readonly string[], wanted: string): EditorFile | undefined {
    if (Date.now() < this.#restsUntil) return undefined;
    const real = resolveLinksSync(wanted);
    const folder = folders.find((one) => isWithin(resolveLinksSync(one), real));
    if (folder === undefined) return undefined;
    // The editor knows the project by the name that it gave, which may lead through a link.
    const path = join(folder, relative(resolveLinksSync(folder), real));
    return {
      read: async (signal) =>
        (await this.#try("fs/read_text_file", { sessionId, path }, signal))?.content,
      write: async (content) =>
        void (await this.#try("fs/write_text_file", { sessionId, path, content })),
    };
  }

  /** Undefined if the client fails or is silent. */
  async #try<M extends Method>(
    method: M,
    params: ClientMethods[M]["params"],
    cancel?: AbortSignal,
  ) {
    if (Date.now() < this.#restsUntil) return undefined;
    // The request is never withdrawn, since a late answer shows that the client was only slow.
    const answer = this.#request(method, params, new AbortController().signal)
      .catch(() => undefined)
      .finally(() => (this.#restsUntil = 0));
    const inTime = withinTime(answer, this.#limitMs).catch(() => {
      this.#restsUntil = Date.now() + REST_MS;
      return undefined;
    });
    return cancel ? untilAborted(inTime, cancel) : inTime;
  }
}
