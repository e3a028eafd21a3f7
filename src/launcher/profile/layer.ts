import { existsSync } from "node:fs";
import { join } from "node:path";
import { usersHome } from "../../dsh/api/home.ts";
import { UNTIL_NEEDED } from "../../dsh/api/late-rows.ts";
import { PROFILE_ROWS } from "../../generated/dsh/surface.gen.ts";
import { LOADED_SERVICE } from "../../host/handshake.ts";
import { appPatchFiles, userPatchFiles } from "./files.ts";
import { pluginFileIn } from "./package-link.ts";
import { Expression, oldSettings, readMovablePatches, readPatches, type Patch } from "./patches.ts";

const insertedRows = (home: string) => [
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
  { id: "dsh-bridge", name: pluginFileIn(home) },
  // dsh carries on past a row that fails, unless its id is `acp`. This one fails if ours does.
  { id: "acp", name: "cordis:group", inject: [LOADED_SERVICE], config: [] },
];

/** The dsh that will boot. */
export interface LayerFor {
  isTested: boolean;
  /** Whether another version of dsh uses the same home. */
  sharesHome: boolean;
}

/** What turns dsh's base bundle into a host. Other bundles and the user's own patch go over it. */
export function composeLayer(dshHome: string, dsh: LayerFor, hasOtherBundles: boolean): Patch[] {
  const home = usersHome(dshHome);
  const isSeparate = home !== dshHome;
  const carried = [
    ...(isSeparate ? oldSettings(home) : []),
    ...appPatchFiles(home).flatMap(readPatches),
  ]
    .filter(({ id = "", config }) => PROFILE_ROWS.carried.includes(id) && config !== undefined)
    .map(({ id, config }) => ({ id, config }));
  const { inPresets, uploads, reloading, caching } = PROFILE_ROWS;
  const disabled = [...inPresets, ...uploads, ...reloading, ...(dsh.sharesHome ? caching : [])];
  return [
    ...disabled.map((id) => ({ id, disabled: true })),
    { insert: insertedRows(home) },
    ...(dsh.isTested ? tuning(dshHome, carried, hasOtherBundles) : laterRows(carried)),
    ...carried,
    // From a separate home, dsh does not see the user's own layers.
    ...(isSeparate ? userPatchFiles(home).flatMap(readMovablePatches) : []),
  ];
}

/** From dsh 0.2.2 the web app keeps the user's MCP servers in this row, which the base bundle lacks. */
function laterRows(carried: Patch[]): Patch[] {
  const row = { id: "mcp-manager", name: "@deepseek-ai/dsh-mcp-manager", inject: ["credentials"] };
  return carried.some(({ id }) => id === row.id) ? [{ insert: [row] }] : [];
}

function tuning(home: string, carried: Patch[], hasOtherBundles: boolean): Patch[] {
  const configured = new Set(
    [...carried, ...userPatchFiles(usersHome(home)).flatMap(readPatches)].map(({ id }) => id),
  );
  // Another bundle may use any of them.
  const unused = hasOtherBundles ? [] : PROFILE_ROWS.onDemand.filter((id) => !configured.has(id));
  // The row `settings` takes in the settings.yaml of dsh 0.1, which may name the user's providers.
  const late = hasOtherBundles || existsSync(join(home, "settings.yaml")) ? [] : PROFILE_ROWS.late;
  return [
    ...unused.map((id) => ({ id, disabled: true })),
    ...PROFILE_ROWS.afterBridge.map((id) => ({ id, inject: [LOADED_SERVICE] })),
    ...late.map((id) => ({ id, disabled: new Expression(UNTIL_NEEDED) })),
  ];
}
