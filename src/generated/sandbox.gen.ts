// Generated from schemas/sandbox.yaml by `npm run generate`. Do not edit.

export const PROTECTED_NAMES = [
  ".mcp.json",
  ".claude",
  ".codex",
  ".agents",
  ".dsh",
  ".gemini",
  ".opencode",
  "opencode.json",
  "opencode.jsonc",
  "paseo.json",
  ".zed",
  ".vscode",
  ".cursor",
  ".idea",
  ".nvim.lua",
  ".dir-locals.el",
  ".envrc",
  ".husky",
  ".githooks",
  ".pre-commit-config.yaml",
  "lefthook.yml",
];

export const PROTECTED_IN_HOME = [
  ".bashrc",
  ".bash_profile",
  ".bash_login",
  ".profile",
  ".zshenv",
  ".zprofile",
  ".zshrc",
  ".zlogin",
  ".gitconfig",
  ".npmrc",
  ".ssh",
  ".config",
];

export const PROTECTED_IN_TEMP = ["node-compile-cache"];

export const UNSEARCHED_NAMES = [
  "node_modules",
  ".venv",
  "venv",
  "__pycache__",
  "target",
  ".tox",
  ".next",
  ".gradle",
  ".cache",
];

export const HARMLESS_GIT_CONFIG = [
  {
    key: /^(?:core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks))$/,
    value: /^(?:.*)$/,
  },
  {
    key: /^(?:core\.(autocrlf|eol|safecrlf|quotepath|longpaths|sparsecheckout|sparsecheckoutcone))$/,
    value: /^(?:.*)$/,
  },
  {
    key: /^(?:extensions\.(objectformat|refstorage|worktreeconfig|relativeworktrees))$/,
    value: /^(?:.*)$/,
  },
  { key: /^(?:(user|author|committer)\.(name|email))$/, value: /^(?:.*)$/ },
  { key: /^(?:(commit|tag)\.gpgsign)$/, value: /^(?:.*)$/ },
  {
    key: /^(?:init\.defaultbranch|pull\.(rebase|ff)|push\.(default|autosetupremote)|gc\.auto|index\.sparse)$/,
    value: /^(?:.*)$/,
  },
  {
    key: /^(?:branch\..+\.(merge|rebase|description|vscode-merge-base|gh-merge-base))$/,
    value: /^(?:.*)$/,
  },
  { key: /^(?:branch\..+\.(remote|pushremote))$/, value: /^(?:[\w.-]+)$/ },
  {
    key: /^(?:remote\..+\.(fetch|tagopt|promisor|partialclonefilter|gh-resolved))$/,
    value: /^(?:.*)$/,
  },
  {
    key: /^(?:(remote|submodule)\..+\.(url|pushurl))$/,
    value: /^(?:(https?|ssh|git):\/\/\w\S*|\w[\w.-]*@\w[\w.-]*:\S+)$/,
  },
  { key: /^(?:submodule\.(.+\.)?active)$/, value: /^(?:.*)$/ },
  { key: /^(?:lfs\.repositoryformatversion)$/, value: /^(?:.*)$/ },
];

export const HARMLESS_IN_NEW_REPOSITORY = [
  { key: /^(?:remote\..+\.url)$/, value: /^(?:(file:\/\/|\.{0,2}\/|[A-Za-z]:).*)$/ },
  { key: /^(?:core\.worktree)$/, value: /^(?:(\.\.\/)+[^.].*)$/ },
];

export const GIT_CONFIG_WRITERS = [
  "branch",
  "checkout",
  "config",
  "init",
  "push",
  "remote",
  "submodule",
  "switch",
  "worktree",
];

export const HIDDEN_NAMES = [".credentials.yaml", ".env"];

export const SYSTEM_FOLDERS = [
  "/bin",
  "/boot",
  "/dev",
  "/etc",
  "/lib",
  "/lib64",
  "/nix",
  "/opt",
  "/proc",
  "/run",
  "/sbin",
  "/snap",
  "/sys",
  "/usr",
  "/var",
  "/Applications",
  "/Library",
  "/System",
  "$SystemRoot",
  "$ProgramFiles",
  "$ProgramData",
];

export const SETTINGS_IN_HOME = ["Library", "AppData"];

export const CACHES = [
  { folder: "npm", variable: "npm_config_cache" },
  { folder: "node-gyp", variable: "npm_package_config_node_gyp_devdir" },
  { folder: "pnpm-store", variable: "pnpm_config_store_dir" },
  { folder: "pnpm-cache", variable: "pnpm_config_cache_dir" },
  { folder: "pnpm-state", variable: "pnpm_config_state_dir" },
  { folder: "pnpm-home", variable: "PNPM_HOME" },
  { folder: "corepack", variable: "COREPACK_HOME" },
  { folder: "yarn", variable: "YARN_GLOBAL_FOLDER" },
  { folder: "bun", variable: "BUN_INSTALL_CACHE_DIR" },
  { folder: "pip", variable: "PIP_CACHE_DIR" },
  { folder: "uv", variable: "UV_CACHE_DIR" },
  { folder: "uv-tools", variable: "UV_TOOL_DIR" },
  { folder: "pre-commit", variable: "PRE_COMMIT_HOME" },
  { folder: "go", variable: "GOPATH" },
  { folder: "go-modules", variable: "GOMODCACHE" },
  { folder: "go-build", variable: "GOCACHE" },
  {
    folder: "cargo",
    variable: "CARGO_HOME",
    settings: {
      from: "~/.cargo",
      files: ["config.toml", "config", "credentials.toml", "credentials"],
    },
  },
];

export const SECRET_VARIABLE =
  /(TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(_|\d|$)|(^|_)(API|ACCESS|SECRET|PRIVATE|AUTH|SSH)?KEYS?(_|\d|$)|_(PASS|PWD|PAT|AUTH)$/i;

export const NOT_SECRET_VARIABLE =
  /^GIT_CONFIG_KEY_\d+$|(^|_)(PUBLIC|PUBLISHABLE)_|_(URL|URI|ENDPOINT|HOST|PORT|PATH|FILE|DIR|STORE|NAME|TYPE|PREFIX|HEADER|PROVIDER|HELPER|COMMAND)$|_(LIMIT|LENGTH|SIZE|COUNT|TTL|TIMEOUT|EXPIRY|ALGORITHM)$|(^|_)(MAX|MIN|NUM)_(\w+_)?TOKENS$|(^|_)(CACHE|SORT|PARTITION|PROJECT|BUILD)_KEY$|^GOOGLE_APPLICATION_CREDENTIALS$/i;

export const SEARCH_PATH_VARIABLES = [
  "PATH",
  "NODE_PATH",
  "PYTHONPATH",
  "LD_LIBRARY_PATH",
  "LD_PRELOAD",
  "LD_AUDIT",
  "DYLD_LIBRARY_PATH",
];

export const PROGRAMS_WITH_SUBCOMMANDS = [
  "npm",
  "pnpm",
  "yarn",
  "bun",
  "deno",
  "pip",
  "pip3",
  "uv",
  "poetry",
  "go",
  "cargo",
  "git",
  "gh",
  "make",
  "just",
  "docker",
  "kubectl",
  "dotnet",
  "mvn",
  "gradle",
  "gradlew",
  "bundle",
  "composer",
  "npx",
  "uvx",
  "bunx",
];

export const RUNNER_PREFIX =
  /^(?:(npm|pnpm|yarn|bun|deno|uv|poetry|bundle|composer) (run|run-script|exec|dlx|x|task)|(gh|uv|docker) (pr|issue|repo|run|release|pip|tool|compose)|python[\d.]* -m)$/;

export const UNSAFE_PREFIX =
  /^(?:(ba|z|da|k|fi|c|tc)?sh|pwsh|powershell|cmd|eval|exec|source|\.|command|builtin|trap|env|sudo|doas|su|xargs|nohup|nice|time|timeout|watch|setsid|stdbuf|ssh|find|g?awk|sed|python[\d.]*|node|tsx|ruby|perl|php|lua|osascript|rm|dd|chmod|chown|git config|docker (run|exec)|deno eval)$/;
