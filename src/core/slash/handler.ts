import type { BridgeDiffsData } from "../../generated/events.gen.ts";
import type { CoreServices } from "../session/services.ts";
import type { Client } from "../run/client.ts";
import type { Session } from "../session/session.ts";

export interface SlashContext {
  services: CoreServices;
  session: Session;
  /** Who typed the command. */
  client: Client;
  /** Aborts when the user cancels. */
  signal: AbortSignal;
}

/** An absolute path, with the text before and after. Null means that there is no such file. */
export type FileDiff = BridgeDiffsData["diffs"][number];

export type SlashResult =
  /** Markdown for the user, with any diffs. The model sees neither. */
  | { reply: string; diffs?: FileDiff[] }
  /** Starts a turn. The model gets these instructions, and then the prompt as it was typed. */
  | { instructions: string }
  /** Runs this line as one of dsh's own commands. */
  | { forward: string };

/** `input` is what follows the name, trimmed. A thrown error is shown as the command's failure. */
export type SlashHandler = (
  input: string,
  context: SlashContext,
) => SlashResult | Promise<SlashResult>;

/** A file of schemas/slash/, as the generator gives it to the dispatcher. */
export interface SlashRoute {
  usage: string;
  input: RegExp;
  skipsQueue: boolean;
  load(): Promise<{ run: SlashHandler }>;
}
