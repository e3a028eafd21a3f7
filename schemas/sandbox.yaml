# yaml-language-server: $schema=meta/sandbox.schema.json
protected:
  - { name: .mcp.json, summary: MCP servers that Claude Code and other agents start. }
  - { name: .claude, summary: "Claude Code's hooks, settings and skills." }
  - { name: .codex, summary: Codex's settings and MCP servers. }
  - { name: .agents, summary: Skills that several agents load. }
  - { name: .dsh, summary: dsh's skills and settings for the project. }
  - { name: .gemini, summary: Gemini CLI's hooks and MCP servers. }
  - { name: .opencode, summary: opencode's plugins. }
  - { name: opencode.json, summary: opencode's MCP servers and formatters. }
  - { name: opencode.jsonc, summary: The same as opencode.json. }
  - { name: paseo.json, summary: Commands that Paseo runs in a new worktree. }
  - { name: .zed, summary: Zed's tasks and language servers. }
  - { name: .vscode, summary: "VS Code's tasks, settings and MCP servers." }
  - { name: .cursor, summary: Cursor's hooks and MCP servers. }
  - { name: .idea, summary: The start-up tasks of JetBrains editors. }
  - { name: .nvim.lua, summary: Code that Neovim runs when it opens the project. }
  - { name: .dir-locals.el, summary: Settings that Emacs applies when it opens a file. }
  - { name: .envrc, summary: Code that direnv runs when you enter the folder. }
  - { name: .husky, summary: Git hooks that husky runs. }
  - { name: .githooks, summary: A common folder for git hooks. }
  - { name: .pre-commit-config.yaml, summary: Git hooks that pre-commit runs. }
  - { name: lefthook.yml, summary: Git hooks that Lefthook runs. }

protected_in_home:
  - .bashrc
  - .bash_profile
  - .bash_login
  - .profile
  - .zshenv
  - .zprofile
  - .zshrc
  - .zlogin
  - .gitconfig
  - .npmrc
  - .ssh
  - .config

protected_in_temp: [node-compile-cache]

unsearched: [node_modules, .venv, venv, __pycache__, target, .tox, .next, .gradle, .cache]

git:
  harmless_config:
    - key: core\.(repositoryformatversion|filemode|bare|logallrefupdates|ignorecase|precomposeunicode|symlinks)
    - key: core\.(autocrlf|eol|safecrlf|quotepath|longpaths|sparsecheckout|sparsecheckoutcone)
    - key: extensions\.(objectformat|refstorage|worktreeconfig|relativeworktrees)
    - key: (user|author|committer)\.(name|email)
    - key: (commit|tag)\.gpgsign
    - key: init\.defaultbranch|pull\.(rebase|ff)|push\.(default|autosetupremote)|gc\.auto|index\.sparse
    - key: branch\..+\.(merge|rebase|description|vscode-merge-base|gh-merge-base)
    - key: branch\..+\.(remote|pushremote)
      value: '[\w.-]+'
    - key: remote\..+\.(fetch|tagopt|promisor|partialclonefilter|gh-resolved)
    - key: (remote|submodule)\..+\.(url|pushurl)
      value: '(https?|ssh|git)://\w\S*|\w[\w.-]*@\w[\w.-]*:\S+'
    - key: submodule\.(.+\.)?active
    - key: lfs\.repositoryformatversion
  harmless_in_new_repository:
    - key: remote\..+\.url
      value: '(file://|\.{0,2}/|[A-Za-z]:).*'
    - key: core\.worktree
      value: '(\.\./)+[^.].*'
  writes_config: [branch, checkout, config, init, push, remote, submodule, switch, worktree]

hidden:
  - { name: .credentials.yaml, summary: "dsh's credential store, with the model's key." }
  - { name: .env, summary: "Variables for dsh, which often hold keys." }

system_folders:
  - /bin
  - /boot
  - /dev
  - /etc
  - /lib
  - /lib64
  - /nix
  - /opt
  - /proc
  - /run
  - /sbin
  - /snap
  - /sys
  - /usr
  - /var
  - /Applications
  - /Library
  - /System
  - $SystemRoot
  - $ProgramFiles
  - $ProgramData

settings_in_home: [Library, AppData]

caches:
  - { tool: npm, folder: npm, variable: npm_config_cache }
  - { tool: node-gyp, folder: node-gyp, variable: npm_package_config_node_gyp_devdir }
  - { tool: pnpm, folder: pnpm-store, variable: pnpm_config_store_dir }
  - { tool: pnpm, folder: pnpm-cache, variable: pnpm_config_cache_dir }
  - { tool: pnpm, folder: pnpm-state, variable: pnpm_config_state_dir }
  - { tool: pnpm, folder: pnpm-home, variable: PNPM_HOME }
  - { tool: Corepack, folder: corepack, variable: COREPACK_HOME }
  - { tool: Yarn, folder: yarn, variable: YARN_GLOBAL_FOLDER }
  - { tool: Bun, folder: bun, variable: BUN_INSTALL_CACHE_DIR }
  - { tool: pip, folder: pip, variable: PIP_CACHE_DIR }
  - { tool: uv, folder: uv, variable: UV_CACHE_DIR }
  - { tool: uv, folder: uv-tools, variable: UV_TOOL_DIR }
  - { tool: pre-commit, folder: pre-commit, variable: PRE_COMMIT_HOME }
  - { tool: Go, folder: go, variable: GOPATH }
  - { tool: Go, folder: go-modules, variable: GOMODCACHE }
  - { tool: Go, folder: go-build, variable: GOCACHE }
  - tool: Cargo
    folder: cargo
    variable: CARGO_HOME
    settings: { from: ~/.cargo, files: [config.toml, config, credentials.toml, credentials] }

variables:
  secret:
    - (TOKEN|SECRET|PASSWORD|PASSWD|PASSPHRASE|CREDENTIAL)S?(_|\d|$)
    - (^|_)(API|ACCESS|SECRET|PRIVATE|AUTH|SSH)?KEYS?(_|\d|$)
    - _(PASS|PWD|PAT|AUTH)$
  not_secret:
    - ^GIT_CONFIG_KEY_\d+$
    - (^|_)(PUBLIC|PUBLISHABLE)_
    - _(URL|URI|ENDPOINT|HOST|PORT|PATH|FILE|DIR|STORE|NAME|TYPE|PREFIX|HEADER|PROVIDER|HELPER|COMMAND)$
    - _(LIMIT|LENGTH|SIZE|COUNT|TTL|TIMEOUT|EXPIRY|ALGORITHM)$
    - (^|_)(MAX|MIN|NUM)_(\w+_)?TOKENS$
    - (^|_)(CACHE|SORT|PARTITION|PROJECT|BUILD)_KEY$
    - ^GOOGLE_APPLICATION_CREDENTIALS$
  examples:
    withheld:
      - DEEPSEEK_API_KEY
      - OPENAI_APIKEY
      - GITHUB_TOKEN
      - NPM_TOKEN
      - npm_config__authToken
      - PGPASSWORD
      - MYSQL_PWD
      - DB_PASS
      - AWS_ACCESS_KEY_ID
      - AWS_SECRET_ACCESS_KEY
      - SECRET_KEY_BASE
      - STRIPE_KEY
    passed:
      - GIT_CONFIG_KEY_0
      - KEYCLOAK_URL
      - KEYCLOAK_REALM
      - TOKENIZERS_PARALLELISM
      - MAX_OUTPUT_TOKENS
      - MONKEY
      - XKB_KEYMAP
      - SSH_AUTH_SOCK
      - SSH_KEY_PATH
      - PASSWORD_STORE_DIR
      - NEXT_PUBLIC_MAPS_KEY
      - PWD
  search_paths:
    [PATH, NODE_PATH, PYTHONPATH, LD_LIBRARY_PATH, LD_PRELOAD, LD_AUDIT, DYLD_LIBRARY_PATH]

prefixes:
  subcommands:
    [
      npm,
      pnpm,
      yarn,
      bun,
      deno,
      pip,
      pip3,
      uv,
      poetry,
      go,
      cargo,
      git,
      gh,
      make,
      just,
      docker,
      kubectl,
      dotnet,
      mvn,
      gradle,
      gradlew,
      bundle,
      composer,
      npx,
      uvx,
      bunx,
    ]
  runners:
    - (npm|pnpm|yarn|bun|deno|uv|poetry|bundle|composer) (run|run-script|exec|dlx|x|task)
    - (gh|uv|docker) (pr|issue|repo|run|release|pip|tool|compose)
    - python[\d.]* -m
  never:
    - (ba|z|da|k|fi|c|tc)?sh|pwsh|powershell|cmd|eval|exec|source|\.|command|builtin|trap
    - env|sudo|doas|su|xargs|nohup|nice|time|timeout|watch|setsid|stdbuf|ssh|find|g?awk|sed
    - python[\d.]*|node|tsx|ruby|perl|php|lua|osascript
    - rm|dd|chmod|chown
    - git config|docker (run|exec)|deno eval
