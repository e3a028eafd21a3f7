import { join } from "node:path";
import * as boot from "@deepseek-ai/dsh-app-boot";
import { BridgeError, messageOf } from "../../support/errors.ts";
import { log } from "../../support/log.ts";
import type { CommandInfo, DshContext, PresetInfo } from "./context.ts";
import { usersHome } from "./home.ts";
import { startLateRows } from "./late-rows.ts";
import type { RequiredServices } from "./services.ts";

/** The profiles whose presets the user may have edited in dsh's own page. A later one wins. */
const PAGE_PROFILES = ["desktop", "web"];

/** dsh's presets. Loading one takes about 100 ms, so each is registered at its first use. */
export class Presets {
  readonly #ctx: DshContext;
  readonly #services: RequiredServices;
  readonly #definitions: Map<string, PresetInfo>;
  readonly #registered = new Map<string, Promise<void>>();
  /** Every look into a preset makes dsh audit all of its rows, and each new session asks for these. */
  readonly #commands = new Map<string, CommandInfo[]>();

  constructor(ctx: DshContext, services: RequiredServices) {
    this.#ctx = ctx;
    this.#services = services;
    // Beside the page, its own presets are all there are.
    const borrows = ctx.get("agentPresets") && !ctx.get("sessionController");
    this.#definitions = borrows ? readDefinitions(services.profileContext) : new Map();
    ctx.on("commands/change", () => this.#commands.clear());
  }

  get defaultId(): string {
    return this.#services.agentPresets.defaultId;
  }

  async list(): Promise<PresetInfo[]> {
    const { agentPresets } = this.#services;
    let registered = await agentPresets.list();
    // A preset counts as broken while it waits for a service, which a late row may provide.
    if (registered.some(({ broken }) => broken)) {
      await startLateRows(this.#ctx);
      registered = await agentPresets.list();
    }
    const all = new Map(this.#definitions);
    for (const preset of registered) all.set(preset.id, preset);
    return [...all.values()].sort((a, b) => (a.order ?? 1e9) - (b.order ?? 1e9));
  }

  /** Makes a preset ready to mount, or says why it cannot be. */
  load(id: string): Promise<void> {
    return this.#inScope(id, () => undefined);
  }

  async commands(id: string): Promise<CommandInfo[]> {
    return (
      this.#commands.get(id) ??
      this.#inScope(id, (scope) => {
        const commands = this.#services.commands.list(scope);
        this.#commands.set(id, commands);
        return commands;
      })
    );
  }

  async skills(id: string, cwd: string): Promise<CommandInfo[]> {
    const skills = await this.#inScope(id, (scope) => this.#services.skills.list({ cwd, scope }));
    return skills.filter(({ invocation }) => invocation.userInvocable);
  }

  async #inScope<T>(id: string, read: (scope?: object) => T | Promise<T>): Promise<T> {
    const definition = this.#definitions.get(id);
    if (definition && !this.#registered.has(id)) {
      this.#registered.set(id, this.#register(definition));
    }
    await this.#registered.get(id);

    const acquire = () => this.#services.agentPresets.acquireScope(id);
    await using scope = await acquire().catch(() => this.#checkUsable(id).then(acquire));
    return await read(scope.key);
  }

  async #checkUsable(id: string): Promise<void> {
    const presets = await this.list();
    const preset = presets.find((candidate) => candidate.id === id);
    if (preset && !preset.broken) return;
    const available = presets.filter(({ broken }) => !broken).map((candidate) => candidate.id);
    const cause = preset
      ? `The preset "${id}" does not load: ${preset.broken}`
      : `dsh has no preset "${id}"`;
    throw new BridgeError("mode_not_found", `${cause}. Pick one of: ${available.join(", ")}.`, {
      available,
    });
  }

  async #register(definition: PresetInfo): Promise<void> {
    const { agentPresets } = this.#services;
    if ((await agentPresets.list()).some(({ id }) => id === definition.id)) return;
    const unregister = await agentPresets.register(definition);
    this.#ctx.effect(() => unregister);
  }
}

function readDefinitions({ installAnchor, dir, home }: RequiredServices["profileContext"]) {
  const bundle = boot.resolveBundleDir("dsh", "@deepseek-ai/dsh-web-app", installAnchor, dir);
  const shipped = boot
    .bundlePatchPaths(bundle, boot.readProfileManifest("dsh", bundle).dsh.bundle)
    .map((file) => boot.loadOverlayPatches("dsh", file));
  const edits = PAGE_PROFILES.map((name) =>
    readUserPatch(join(usersHome(home), "profiles", name, "cordis.patch.yml")),
  );
  const presets = boot
    .composeEntries([...shipped, ...edits])
    .filter(({ name, disabled }) => name === "@deepseek-ai/dsh-agent-preset" && disabled !== true)
    .map(({ config }) => config as PresetInfo);
  return new Map(presets.map((preset) => [preset.id, preset]));
}

/** Another profile's broken patch should not stop this one. */
function readUserPatch(file: string): unknown[] {
  try {
    return boot.loadOptionalPatches("dsh", file) ?? [];
  } catch (error) {
    log(`ignoring the presets of ${file}: ${messageOf(error).split("\n")[0]}`);
    return [];
  }
}
