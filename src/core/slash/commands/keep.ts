import { diffsOf } from "../../policy/sandbox-messages.ts";
import type { SlashHandler } from "../handler.ts";

export const run: SlashHandler = (_input, { session, client, services }) => {
  if (client.ceiling) {
    throw new Error("Only a person can keep such a change, and not a calling agent.");
  }
  const changes = session.sandbox.takenBack;
  if (changes.length === 0) return { reply: "Nothing has been taken back." };
  services.dsh.sandbox.putBack(changes);
  session.sandbox.takenBack = [];
  const names = changes.map(({ path }) => path).join(", ");
  session.tellModel(`The user has put back the change to ${names}.`);
  const count = changes.length === 1 ? "the change" : `the changes to ${changes.length} files`;
  return { reply: `Put back ${count}.`, diffs: diffsOf(changes) };
};
