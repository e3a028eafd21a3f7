import { listHosts, type HostFolder } from "../../host/folder.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { dial, type Answer, type RequestFor } from "./dial.ts";
import { hostKey, type Recipe } from "./recipe.ts";

export interface HostConnection<Name extends ServiceName> extends Answer<Name> {
  folder: HostFolder;
  /** Closes the socket. If the host is private, also waits for it to end. */
  close(): Promise<void>;
}

export const sharedConnection = <Name extends ServiceName>(
  answer: Answer<Name>,
  folder: HostFolder,
): HostConnection<Name> => ({ ...answer, folder, close: async () => void answer.socket.destroy() });

/** Joins a running host that is identical to the one that `recipe` would start. */
export async function joinHost<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
): Promise<HostConnection<Name> | undefined> {
  if (!recipe.shared) return undefined;
  const key = hostKey(recipe);
  for (const folder of listHosts(recipe.home)) {
    if (!folder.id.startsWith(key) || folder.silentSince() !== undefined) continue;
    const answer = await dial(folder, request);
    if (answer === "gone") continue;
    if (answer !== "silent") return sharedConnection(answer, folder);
    try {
      folder.markSilent();
    } catch (error) {
      ignoreMissing(error);
    }
  }
  return undefined;
}
