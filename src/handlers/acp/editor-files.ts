import { join, relative } from "node:path";
import type { EditorFile } from "../../core/run/client.ts";
import type { ClientMethods } from "../../generated/acp/methods.gen.ts";
import { untilAborted } from "../../support/async.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";

/** A write may have to wait for a formatter. */
const LIMITS_MS = { "fs/read_text_file": 5000, "fs/write_text_file": 15_000 };
/** After a silence, files are read and written on the disk for this long. */
const REST_MS = 60_000;

type Method = keyof typeof LIMITS_MS;
type Request = <M extends Method>(
  method: M,
  params: ClientMethods[M]["params"],
  signal: AbortSignal,
) => Promise<ClientMethods[M]["result"]>;

/** A client's buffers, reached through ACP's file methods. */
export class EditorFiles {
  readonly #request: Request;
  #restsUntil = 0;

  constructor(request: Request) {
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
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), LIMITS_MS[method]);
    const signal = AbortSignal.any([late.signal, ...(cancel ? [cancel] : [])]);
    try {
      return await untilAborted(this.#request(method, params, signal), signal);
    } catch {
      cancel?.throwIfAborted();
      if (late.signal.aborted) this.#restsUntil = Date.now() + REST_MS;
      return undefined;
    } finally {
      clearTimeout(timer);
    }
  }
}
