export interface NamedModel {
  provider: string;
  model: string;
  name: string;
}

const MOST_SUGGESTIONS = 5;

export const modelKey = ({ provider, model }: Omit<NamedModel, "name">): string =>
  `${provider}/${model}`;

const wordsOf = (name: string): string[] =>
  name
    .toLowerCase()
    .split(/[-_/:\s]+/)
    .filter(Boolean);
const isVersion = (word: string): boolean => /^v?\d[\d.]*$/.test(word);
const withoutVendor = (name: string): string => name.slice(name.lastIndexOf("/") + 1);

/** A name that outlives versions and providers: `gpt-6.1-sol` is `gpt/sol`. */
export function aliasOf(id: string): string {
  const [family = id, ...rest] = wordsOf(withoutVendor(id)).filter((word) => !isVersion(word));
  return rest.length > 0 ? `${family}/${rest.join("-")}` : family;
}

/** A date in an id marks a snapshot, and is no later version than the numbers before it. */
const versionOf = ({ model }: NamedModel): string =>
  wordsOf(withoutVendor(model))
    .filter((word) => isVersion(word) && !/^\d{4}/.test(word))
    .join(".")
    .replaceAll("v", "");

/**
 * The models that `name` may mean, by the first rule that finds any: `provider/model`; an id or a
 * name; an alias; an id behind a provider that no longer exists. Only an alias is never ambiguous:
 * it takes the first of `preferred` that has it, and then the latest version.
 */
export function matchModels<M extends NamedModel>(
  models: M[],
  name: string,
  preferred: string[],
): M[] {
  const named = (wanted: string) => models.filter((m) => m.model === wanted || m.name === wanted);
  const rank = ({ provider }: M) => [...preferred, provider].indexOf(provider);
  const aliased = models
    .filter(({ model }) => aliasOf(model) === name.toLowerCase())
    .sort(
      (a, b) =>
        rank(a) - rank(b) || versionOf(b).localeCompare(versionOf(a), "en", { numeric: true }),
    );
  const [prefix, ...rest] = name.split("/");
  const isRenamed = !models.some(({ provider }) => provider === prefix);
  const rules = [
    models.filter((model) => modelKey(model) === name),
    named(name),
    aliased.slice(0, 1),
    isRenamed ? named(rest.join("/")) : [],
  ];
  return rules.find((matches) => matches.length > 0) ?? [];
}

/** Those that share the most words with `name`. */
export function suggestModels(models: NamedModel[], name: string): string[] {
  const wanted = new Set(wordsOf(name));
  return models
    .map((model) => ({ model, shared: wordsOf(model.model).filter((w) => wanted.has(w)).length }))
    .filter(({ shared }) => shared > 0)
    .sort((a, b) => b.shared - a.shared)
    .slice(0, MOST_SUGGESTIONS)
    .map(({ model }) => modelKey(model));
}
