import { HEALTH_WINDOW_SECONDS } from "../../../core/models/provider-health.ts";
import type { Handler } from "../route.ts";
import { healthView, modelView } from "../views/models.ts";
import { modelChoice } from "../views/session.ts";
import { isoTime } from "../views/turn.ts";

export const listModels: Handler<"dsh_list_models"> = async (
  { provider: wanted, limit, offset },
  { bridge: { models }, caller },
) => {
  const all = (await models.list()).filter(({ provider }) => !wanted || provider === wanted);
  const groups = [...Map.groupBy(all.slice(offset, offset + limit), ({ provider }) => provider)];
  const providers = groups.map(async ([provider, own]) => ({
    provider,
    name: own[0]!.providerName,
    models: await Promise.all(own.map((model) => modelView(models, model))),
  }));
  return {
    default: await modelChoice(caller, await models.configured(caller.settings)),
    providers: await Promise.all(providers),
    total: all.length,
    has_more: offset + limit < all.length,
    provider_health: Object.fromEntries(
      groups.map(([provider]) => [provider, healthView(models.health.of(provider))]),
    ),
    health_scope: {
      observed_since: isoTime(models.health.observedSince),
      window_seconds: HEALTH_WINDOW_SECONDS,
      note: "Counts only the turns that this host has run. A provider with no key lists no models.",
    },
  };
};
