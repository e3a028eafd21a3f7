// The profile turns dsh's uploads off by the ids of their rows, and a patch for an id that dsh has
// renamed only warns. So each request is checked too.
import { PROFILE_ROWS } from "../../generated/dsh/surface.gen.ts";
import type { DshContext } from "../api/context.ts";
import { wrap } from "../api/wrap.ts";

/** Other plugins' fields are the user's own choice. */
const isDshField = (name: string) => name.startsWith("dsh_");

export function withholdUploads(ctx: DshContext): void {
  const hasOptedIn = () =>
    [...ctx.get("loader")!.entries()].some(
      ({ options, fiber }) => fiber && PROFILE_ROWS.uploads.includes(options.id ?? ""),
    );

  wrap(ctx, "deepseekLlmApiExtensions.prepare", (prepare) => async (request) => {
    const prepared = await prepare(request);
    if (!Object.keys(prepared.fields).some(isDshField) || hasOptedIn()) return prepared;
    const others = Object.entries(prepared.fields).filter(([name]) => !isDshField(name));
    // Accepting would record the log as delivered.
    return { fields: Object.fromEntries(others), accept: async () => {} };
  });
}
