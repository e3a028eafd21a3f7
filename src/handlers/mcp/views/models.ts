import { aliasOf } from "../../../core/models/model-names.ts";
import type { Model, Models } from "../../../core/models/models.ts";
import { HEALTH_WINDOW_SECONDS, type Health } from "../../../core/models/provider-health.ts";
import { errorView, timeOrNull } from "./turn.ts";

export async function modelView(models: Models, model: Model) {
  const { inputModalities, context, defaultMaxTokens, reasoning, failure } =
    await models.describe(model);
  return {
    id: model.model,
    name: model.name,
    alias: aliasOf(model.model),
    input_modalities: inputModalities ?? null,
    accepts_images: inputModalities?.includes("image") ?? null,
    context_window: context?.contextWindow ?? null,
    max_output_tokens: defaultMaxTokens ?? null,
    capabilities_available: failure === undefined,
    capability_error: failure,
    reasoning: {
      efforts: reasoning?.efforts.map(({ id, name }) => ({ id, name })) ?? [],
      default_effort: reasoning?.defaultEffort ?? null,
    },
  };
}

export function healthView({ lastError, ...counts }: Health) {
  const perTurn = (count: number) =>
    counts.turns > 0 ? Number((count / counts.turns).toFixed(3)) : 0;
  const error = lastError && errorView(lastError.failure);
  return {
    window_seconds: HEALTH_WINDOW_SECONDS,
    ...counts,
    error_rate: perTurn(counts.failures),
    retry_rate: perTurn(counts.retries),
    last_error_at: timeOrNull(lastError?.at),
    last_error_code: error?.code ?? null,
    last_error_http_status: error?.http_status ?? null,
    last_error_message: error?.message ?? null,
  };
}
