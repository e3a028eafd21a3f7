// The request goes through dsh, so that the address and the proxy are those of a real turn.
import { createUserMessage } from "@deepseek-ai/dsh-llm";
import type { Failure } from "../../generated/events.gen.ts";
import { messageOf } from "../../support/errors.ts";
import { oneLine } from "../../support/text.ts";
import type { DshContext } from "./context.ts";
import { wrap } from "./wrap.ts";

export interface KeyTrial {
  /** `unknown`: the provider could not be asked, or failed for another reason. */
  verdict: "accepted" | "refused" | "no_balance" | "unknown";
  /** In the provider's or dsh's words. */
  reason?: string;
}

const PROVIDER = "deepseek-official";
const LIMIT_MS = 15_000;
const VERDICTS: Record<string, KeyTrial["verdict"]> = {
  AUTH: "refused",
  INVALID_CREDENTIAL: "refused",
  QUOTA: "no_balance",
};

/**
 * Asks DeepSeek for one token, with `candidate` or else with the key that dsh has under `name`.
 * A candidate stands in for every request of the process meanwhile, so try one only in a private host.
 */
export async function tryKey(ctx: DshContext, name: string, candidate?: string): Promise<KeyTrial> {
  let key: string | undefined;
  let isTrying = true;
  wrap(ctx, "credentials.resolve", (resolve) => async (wanted) => {
    if (!isTrying || wanted !== name) return resolve(wanted);
    const found =
      candidate === undefined ? await resolve(wanted) : { value: candidate, source: "file" };
    key = found?.value;
    return found;
  });
  const failure = await firstFailure(ctx).catch((error) => ({
    code: "",
    message: messageOf(error),
  }));
  isTrying = false;
  if (key === undefined) {
    return { verdict: "unknown", reason: `dsh does not send ${name} to DeepSeek.` };
  }
  if (!failure) return { verdict: "accepted" };
  // A provider may quote the key that it refuses.
  const reason = oneLine(failure.message.replaceAll(key, "[the key]"), 300);
  return { verdict: VERDICTS[failure.code] ?? "unknown", reason };
}

async function firstFailure(ctx: DshContext): Promise<Failure | undefined> {
  const llm = ctx.get("llm")!;
  const [model] = await llm.listModels(PROVIDER);
  const request = {
    provider: PROVIDER,
    model: model?.id,
    maxTokens: 1,
    messages: [
      createUserMessage({ content: [{ type: "text", text: "Hi" }], source: { kind: "user" } }),
    ],
    signal: AbortSignal.timeout(LIMIT_MS),
  };
  for await (const chunk of llm.stream(request as never)) {
    const { failure } = Object(chunk.reason) as { failure?: Failure };
    // One token may well be no text at all.
    if (failure && failure.code !== "EMPTY_RESPONSE") return failure;
  }
  request.signal.throwIfAborted();
  return undefined;
}
