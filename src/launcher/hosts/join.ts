import { listHosts, type HostFolder } from "../../host/folder.ts";
import type { Identity } from "../../host/handshake.ts";
import type { ServiceName } from "../../host/services/index.ts";
import { ignoreMissing } from "../../support/errors.ts";
import { dial, type Answer, type RequestFor } from "./dial.ts";
import { identityOf, type Recipe } from "./recipe.ts";

export interface HostConnection<Name extends ServiceName> extends Answer<Name> {
  folder: HostFolder;
  /** Closes the socket. If the host is private, also waits for it to end. */
  close(): Promise<void>;
}

export const sharedConnection = <Name extends ServiceName>(
  answer: Answer<Name>,
  folder: HostFolder,
): HostConnection<Name> => ({ ...answer, folder, close: async () => void answer.socket.destroy() });

/** Joins a running host that would serve this launcher just as the one that `recipe` starts. */
export async function joinHost<Name extends ServiceName>(
  recipe: Recipe,
  request: RequestFor<Name>,
): Promise<HostConnection<Name> | undefined> {
  if (!recipe.shared) return undefined;
  let identity: Identity | undefined;
  for (const folder of listHosts(recipe.home)) {
    if (!folder.id.startsWith("shared-") || folder.silentSince() !== undefined) continue;
    identity ??= identityOf(recipe);
    const answer = await dial(folder, { ...request, identity });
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
