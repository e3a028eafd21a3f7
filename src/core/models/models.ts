import type { ModelInfo } from "../../dsh/api/context.ts";
import type { Dsh } from "../../dsh/dsh.ts";
import type { ModelSelection } from "../../generated/events.gen.ts";
import { withinTime } from "../../support/async.ts";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import { clip } from "../../support/text.ts";
import { matchModels, modelKey, suggestModels } from "./model-names.ts";
import { ProviderHealth } from "./provider-health.ts";

export interface Model {
  provider: string;
  providerName: string;
  model: string;
  name: string;
  description: string | undefined;
}

/** A provider may list its models over the network, and a session must not wait long for that. */
const LISTING_TIMEOUT_MS = 5000;
const LISTING_LIFETIME_MS = 60_000;

/** The models of every provider that the user has set up. */
export class Models {
  readonly health = new ProviderHealth();
  readonly #dsh: Dsh;
  #listing: { models: Promise<Model[]>; expiresAt: number } | undefined;

  constructor(dsh: Dsh) {
    this.#dsh = dsh;
    dsh.onModelsChanged(() => void (this.#listing = undefined));
  }

  get default(): ModelSelection {
    return this.#dsh.defaultModel;
  }

  list(): Promise<Model[]> {
    if (!this.#listing || this.#listing.expiresAt < Date.now()) {
      const listings = this.#dsh.llm
        .listProviders()
        .map((provider) => this.#listProvider(provider));
      const models = Promise.all(listings).then((lists) => lists.flat());
      this.#listing = { models, expiresAt: Date.now() + LISTING_LIFETIME_MS };
    }
    return this.#listing.models;
  }

  /** Holds only `failure` for a model that its provider does not describe. */
  describe({ provider, model }: ModelSelection): Promise<ModelInfo & { failure?: string }> {
    const info = this.#dsh.llm.resolveModelInfo(provider, model);
    return withinTime(info, LISTING_TIMEOUT_MS).catch((error: unknown) => ({
      failure: messageOf(error),
    }));
  }

  /** Finds `provider/model`, a model's id, its name or its alias. An alias looks `near` a provider first. */
  async find(name: string, provider?: string, near?: string): Promise<ModelSelection> {
    const all = await this.list();
    const models = all.filter((model) => !provider || model.provider === provider);
    const preferred = [near ?? this.default.provider, this.default.provider];
    const matches = matchModels(models, name, preferred);
    const [match] = matches;
    if (match && matches.length === 1) return { provider: match.provider, model: match.model };
    if (match) {
      const candidates = matches.map(modelKey);
      const message = `More than one provider has "${name}". Pick one of: ${candidates.join(", ")}.`;
      throw new BridgeError("model_ambiguous", message, { candidates });
    }
    const available = all.map(modelKey);
    const suggestions = suggestModels(all, name);
    const remedy =
      available.length > 0
        ? `Pick one of: ${available.join(", ")}.`
        : "No provider has a key: run `dsh-bridge login`.";
    const where = provider ? ` at the provider "${clip(provider, 200)}"` : "";
    throw new BridgeError(
      "model_not_found",
      `There is no model "${clip(name, 200)}"${where}. ${remedy}`,
      {
        available,
        suggestions,
      },
    );
  }

  /** The model that a launcher's settings name, or else dsh's default. */
  async configured(settings: { provider?: string; model?: string }): Promise<ModelSelection> {
    const { provider = this.default.provider, model } = settings;
    if (model === undefined && provider === this.default.provider) return this.default;
    const providers = this.#dsh.llm.listProviders().map(({ id }) => id);
    if (!providers.includes(provider)) {
      const message = `There is no provider "${provider}". Pick one of: ${providers.join(", ")}.`;
      throw new BridgeError("model_not_found", message, { available: providers });
    }
    const all = await this.list();
    const listed = all.filter((candidate) => candidate.provider === provider);
    const isElsewhere = !settings.provider && matchModels(all, model ?? "", []).length > 0;
    // Without a key a provider lists nothing. The first prompt then asks the user to sign in.
    if (listed.length === 0 && !isElsewhere) {
      return { provider, model: model?.replace(`${provider}/`, "") ?? this.default.model };
    }
    if (model === undefined) return { provider, model: listed[0]!.model };
    const isListed = listed.some((candidate) => candidate.model === model);
    return this.find(model, isListed ? provider : settings.provider);
  }

  async checkEffort(selection: ModelSelection, effort: string): Promise<void> {
    const available = await this.efforts(selection);
    if (available.includes(effort)) return;
    const remedy = available.length > 0 ? `Pick one of: ${available.join(", ")}.` : "It has none.";
    const message = `${modelKey(selection)} has no thought level "${effort}". ${remedy}`;
    throw new BridgeError("effort_not_supported", message, { available });
  }

  async efforts(selection: ModelSelection): Promise<string[]> {
    return (await this.describe(selection)).reasoning?.efforts.map(({ id }) => id) ?? [];
  }

  async #listProvider({
    id: provider,
    name: providerName,
  }: {
    id: string;
    name: string;
  }): Promise<Model[]> {
    try {
      const models = await withinTime(this.#dsh.llm.listModels(provider), LISTING_TIMEOUT_MS);
      return models.map(({ id, name = id, description }) => ({
        provider,
        providerName,
        model: id,
        name,
        description,
      }));
    } catch (error) {
      log(`listing the models of ${provider} failed: ${messageOf(error)}`);
      return [];
    }
  }
}
