import { existsSync } from "node:fs";
import { join } from "node:path";
import { UNTIL_NEEDED } from "../../dsh/tuning/late-rows.ts";
import { LOADED_SERVICE } from "../../host/handshake.ts";
import { PLUGIN_FILE } from "../../package.ts";
import { appPatchFiles, userPatchFiles } from "./files.ts";
import { Expression, readPatches, type Patch } from "./patches.ts";

/** Each preset brings its own instance of these. */
const PRESET_ROWS = [
  ["tool-bash", "tool-pwsh", "tool-jobs", "tool-fs", "tool-fs-search", "tool-todo", "tool-web"],
  [
    "skill-filesystem",
    "tool-skill",
    "command-goal",
    "tool-goal",
    "plan-mode",
    "agent-instructions",
  ],
  ["compaction-basic", "command-compact", "tool-result-pruner", "workflow-ptc", "tool-workflow"],
  ["tool-subagent", "tool-subagent-control", "tool-subagent-list-agents", "tool-subagent-fork"],
].flat();

/** These add the session's log and the list of plugins to requests to DeepSeek. */
const UPLOAD_ROWS = ["session-log-deepseek", "plugin-package-inventory-deepseek"];

/** Slow to load, and of no use until something configures them. */
const ON_DEMAND_ROWS = ["llm-pi-ai", "typert-loader", "typert-gateway", "remote-access"];

/** Started by the first command, or by a preset or plugin that waits for one of them. */
const LATE_ROWS = [
  ["plugin-manager", "config-editor", "settings", "otel", "session-telemetry-otel"],
  ["cordis-host-runner", "cordis-inspect-providers"],
].flat();

/** Settings made in dsh's web page or desktop app that apply here too. Permissions and uploads do not. */
const CARRIED_ROWS = [
  ["llm-pi-ai", "llm-deepseek", "llm-deepseek-account", "agent-default-model"],
  ["agent-preset-registry", "agent-loop", "subagent", "subagent-model-selection-settings"],
  ["bash-sandbox", "pwsh-sandbox", "web", "web-deepseek-api", "web-search-deepseek"],
].flat();

const INSERTED_ROWS = [
  {
    id: "agent-preset-registry",
    name: "@deepseek-ai/dsh-agent-preset-registry",
    config: { default: "standard" },
  },
  {
    id: "subagent-model-selection-settings",
    name: "@deepseek-ai/dsh-tool-subagent/model-selection-settings",
  },
  { id: "cordis-host-runner", name: "@deepseek-ai/dsh-cordis-host-runner" },
  { id: "cordis-inspect-providers", name: "@deepseek-ai/dsh-tool-cordis/host" },
  // By path, so that no other installed copy of the package can be picked.
  { id: "dsh-bridge", name: PLUGIN_FILE },
  // dsh carries on past a row that fails, unless its id is `acp`. This one fails if ours does.
  { id: "acp", name: "cordis:group", inject: [LOADED_SERVICE], config: [] },
];

/** What turns dsh's base bundle into a host. Other bundles and the user's own patch go over it. */
export function composeLayer(home: string, hasOtherBundles: boolean): Patch[] {
  const carried = appPatchFiles(home)
    .flatMap(readPatches)
    .filter(({ id = "", config }) => CARRIED_ROWS.includes(id) && config !== undefined)
    .map(({ id, config }) => ({ id, config }));
  const configured = new Set(
    [...carried, ...userPatchFiles(home).flatMap(readPatches)].map(({ id }) => id),
  );
  const unused = hasOtherBundles ? [] : ON_DEMAND_ROWS.filter((id) => !configured.has(id));
  // Without hmr a host stays as it booted, which is what launchers compare before they join.
  const disabled = [...PRESET_ROWS, ...UPLOAD_ROWS, ...unused, "hmr"];
  // The row `settings` takes in the settings.yaml of dsh 0.1, which may name the user's providers.
  const late = hasOtherBundles || existsSync(join(home, "settings.yaml")) ? [] : LATE_ROWS;
  return [
    ...disabled.map((id) => ({ id, disabled: true })),
    { insert: INSERTED_ROWS },
    // It waits for the plugin, which keeps it from reading a file for every stored session.
    { id: "session-projection-cache", inject: [LOADED_SERVICE] },
    ...late.map((id) => ({ id, disabled: new Expression(UNTIL_NEEDED) })),
    ...carried,
  ];
}
