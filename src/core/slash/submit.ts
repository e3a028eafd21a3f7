import { SLASH_ROUTES } from "../../generated/slash/routes.gen.ts";
import { messageOf } from "../../support/errors.ts";
import { commandOf, type PromptPart } from "../prompt/parts.ts";
import type { Client } from "../run/client.ts";
import type { Prompt, PromptOptions, QueuedCommand } from "../run/prompts.ts";
import { isUsersOwn } from "../session/commands.ts";
import type { Session } from "../session/session.ts";
import type { FileDiff, SlashContext, SlashResult, SlashRoute } from "./handler.ts";

/** Queues a prompt, which may be one of the bridge's own slash commands. */
export function submitPrompt(
  session: Session,
  client: Client,
  parts: PromptPart[],
  options: PromptOptions = {},
): Prompt {
  return session.prompts.submit(client, parts, {
    ...options,
    command: ownCommand(session, client, parts),
  });
}

function ownCommand(
  session: Session,
  client: Client,
  parts: PromptPart[],
): QueuedCommand | undefined {
  const { name = "", input = "" } = commandOf(parts) ?? {};
  const route = SLASH_ROUTES.get(name);
  if (!route) return undefined;

  const reply = (text: string, isError: boolean, diffs: FileDiff[] = []) => {
    const line = `/${name} ${input}`.trim();
    session.record({ type: "bridge/reply", data: { line, text, isError } }, client);
    // Diffs can be large and can be asked for again, so a replay does without them.
    if (diffs.length > 0) session.feed.announce({ type: "bridge/diffs", data: { line, diffs } });
    return { reply: { text, isError } };
  };
  return {
    skipsQueue: route.skipsQueue,
    async run(signal) {
      const { services, settings, cwd } = session;
      if (await isUsersOwn(services, settings.choices.preset, cwd, name)) return { send: parts };
      try {
        const result = await runRoute(route, input, { services, session, client, signal });
        if ("reply" in result) return reply(result.reply, false, result.diffs);
        if ("forward" in result) return { send: [{ type: "text", text: result.forward }] };
        return { send: [...parts, { type: "instructions", text: result.instructions }] };
      } catch (error) {
        signal.throwIfAborted();
        return reply(messageOf(error), true);
      }
    },
  };
}

async function runRoute(
  route: SlashRoute,
  input: string,
  context: SlashContext,
): Promise<SlashResult> {
  if (!route.input.test(input)) throw new Error(`Usage: \`${route.usage}\``);
  return (await route.load()).run(input, context);
}
