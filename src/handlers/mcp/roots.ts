import { fileURLToPath } from "node:url";
import type { Server } from "@modelcontextprotocol/server";

/** Some clients declare roots and never answer. */
const ANSWER_LIMIT_MS = 3000;
const MOST_ROOTS = 100;

/** The client's roots, as folders. They are asked for when first needed, and again after they change. */
export function rootsOf(server: Server): { list(): Promise<string[]> } {
  let known: Promise<string[]> | undefined;
  server.setNotificationHandler("notifications/roots/list_changed", () => void (known = undefined));

  async function ask(): Promise<string[]> {
    const { roots } = await server.listRoots(undefined, { timeout: ANSWER_LIMIT_MS });
    return roots.slice(0, MOST_ROOTS).map(({ uri }) => fileURLToPath(uri));
  }

  return { list: () => (known ??= ask().catch(() => [])) };
}
