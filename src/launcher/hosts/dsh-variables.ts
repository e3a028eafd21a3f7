// The variables that dsh itself reads. Launchers that differ in one of them cannot share a host.

const PROXIES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"];

const ALWAYS_READ = [
  ["DEEPSEEK_API_KEY", "DEEPSEEK_BASE_URL", "DEEPSEEK_SEARCH_BASE_URL"],
  ["DSH_TELEMETRY_DISABLED", "DSH_TELEMETRY_MODE", "DSH_TELEMETRY_OTLP_URL"],
  ["NODE_EXTRA_CA_CERTS", "NODE_USE_SYSTEM_CA", "NODE_TLS_REJECT_UNAUTHORIZED", "NODE_OPTIONS"],
  ["SSL_CERT_FILE", "SSL_CERT_DIR"],
  PROXIES,
  PROXIES.map((name) => name.toLowerCase()),
].flat();

/** Later versions of dsh add variables under these prefixes. */
const OWN_NAME = /^(?:DSH|DEEPSEEK|OTEL)_/;

/** How the variables of dsh's optional providers begin, by the start of the provider's id. */
const PROVIDER_PREFIXES: Record<string, string> = {
  "amazon-bedrock": "AWS",
  "ant-ling": "ANT_LING",
  anthropic: "ANTHROPIC",
  azure: "AZURE_OPENAI",
  baseten: "BASETEN",
  cerebras: "CEREBRAS",
  cloudflare: "CLOUDFLARE",
  fireworks: "FIREWORKS",
  "github-copilot": "COPILOT_GITHUB",
  google: "GEMINI_API|GOOGLE|GCLOUD",
  groq: "GROQ",
  huggingface: "HF",
  kimi: "KIMI",
  meta: "META_API",
  minimax: "MINIMAX",
  mistral: "MISTRAL",
  moonshotai: "MOONSHOT",
  nvidia: "NVIDIA_API",
  openai: "OPENAI",
  opencode: "OPENCODE_API",
  openrouter: "OPENROUTER",
  qwen: "QWEN",
  radius: "RADIUS_API",
  together: "TOGETHER",
  typesafe: "TYPESAFE",
  "vercel-ai-gateway": "AI_GATEWAY",
  xai: "XAI",
  xiaomi: "XIAOMI",
  zai: "ZAI",
};

const SEARCH_KEYS: Record<string, string> = {
  "web-search-exa": "EXA_API_KEY",
  "web-search-perplexity": "PERPLEXITY_API_KEY",
};

/** `apiKeyEnv: NAME` and `process.env.NAME`, in YAML or JSON. */
const NAMED_IN_PATCH = /(?:Env["']?:\s*["']?|\bprocess\.env(?:\.|\[\\?["']))([A-Za-z_]\w*)/g;

const startsWithOneOf = (prefixes: string[]) => (name: string) =>
  prefixes.length > 0 && new RegExp(`^(?:${prefixes.join("|")})_`).test(name);

export const belongsToProvider = startsWithOneOf(Object.values(PROVIDER_PREFIXES));

/**
 * The names that dsh reads with this configuration, which is the text of its patch files. Names that
 * are known only by how they begin are picked from `present`.
 */
export function variablesReadByDsh(configuration: string, present: string[]): string[] {
  const named = [...configuration.matchAll(NAMED_IN_PATCH)].map((match) => match[1]!);
  const searchKeys = Object.entries(SEARCH_KEYS).flatMap(([row, name]) =>
    configuration.includes(row) ? name : [],
  );
  const isForProvider = startsWithOneOf(providerPrefixes(configuration));
  const picked = present.filter((name) => OWN_NAME.test(name) || isForProvider(name));
  return [...new Set([...ALWAYS_READ, ...named, ...searchKeys, ...picked])];
}

/** A provider is configured by using its id as a key, in the row llm-pi-ai. */
function providerPrefixes(configuration: string): string[] {
  if (!configuration.includes("llm-pi-ai")) return [];
  return Object.entries(PROVIDER_PREFIXES).flatMap(([id, prefix]) =>
    new RegExp(`[\\s{,"']${id}(?:-[\\w-]+)?["']?:`).test(configuration) ? prefix : [],
  );
}
