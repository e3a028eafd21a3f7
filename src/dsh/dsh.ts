import type { ModelSelection } from "../generated/events.gen.ts";
import { Account } from "./api/account.ts";
import { Agents } from "./agents.ts";
import { Attachments } from "./api/attachments.ts";
import { Catalog } from "./store/catalog.ts";
import { installGuards } from "./guards/guards.ts";
import { refuseSkippedWrappers } from "./guards/skipped-wrappers.ts";
import type { DshContext } from "./api/context.ts";
import { bridgePath, usersHome } from "./api/home.ts";
import { FileTools } from "./agent/file-tools.ts";
import { installHooks } from "./agent/hooks.ts";
import { Members } from "./agent/members.ts";
import { Page } from "./page/page.ts";
import { Presets } from "./api/presets.ts";
import { DirectLogs } from "./tuning/direct-logs.ts";
import { installTuning } from "./tuning/tuning.ts";
import { requireServices, type RequiredServices } from "./api/services.ts";
import { installRepairs } from "./repair/repair.ts";
import { mayTune, versionOf } from "./api/version.ts";
import { OtherHome } from "./store/separate-home.ts";
import { Sandbox } from "./sandbox/sandbox.ts";
import { Store } from "./store/store.ts";

/** All that the core can ask of dsh. */
export class Dsh {
  readonly account: Account;
  readonly agents: Agents;
  readonly attachments: Attachments;
  /** Only where dsh's web page or desktop app runs in this process. */
  readonly page: Page | undefined;
  readonly catalog: Catalog;
  readonly fileTools: FileTools;
  readonly presets: Presets;
  readonly sandbox: Sandbox;
  readonly store: Store;
  /** Why this is not simply the user's own dsh. The launcher knows, and its host sets it. */
  notice: string | undefined;
  readonly #ctx: DshContext;
  readonly #services: RequiredServices;

  /** Throws if dsh lacks a service that the bridge needs. */
  constructor(ctx: DshContext) {
    const services = requireServices(ctx);
    const members = new Members(services);
    this.page = Page.in(ctx, members);
    installHooks(ctx, members, this.page);
    this.sandbox = new Sandbox(services.profileContext.home);
    installGuards(ctx, members, this.sandbox);
    refuseSkippedWrappers(ctx, members);
    installTuning(ctx, members);
    this.#ctx = ctx;
    this.#services = services;
    this.account = new Account(ctx, services);
    this.attachments = new Attachments(services);
    this.fileTools = new FileTools(ctx, members);
    this.presets = new Presets(ctx, services);
    const direct = mayTune(ctx) ? new DirectLogs(services) : undefined;
    this.agents = new Agents(ctx, services, members, this.presets, this.page, direct);
    const otherHome = new OtherHome(services.profileContext.home);
    this.catalog = new Catalog(services, this.stateFolder, otherHome, direct);
    this.store = new Store(services, otherHome, direct);
    installRepairs(ctx, members, ({ header }) => this.store.fileOf(header));
  }

  get version(): string {
    return versionOf(this.#ctx);
  }

  get home(): string {
    return usersHome(this.#services.profileContext.home);
  }

  get stateFolder(): string {
    return bridgePath(this.home);
  }

  get llm(): RequiredServices["llm"] {
    return this.#services.llm;
  }

  get defaultModel(): ModelSelection {
    return this.#services.agentDefaultModel.currentSelection();
  }

  get permissions(): Omit<RequiredServices["permissionPresets"], "set"> {
    return this.#services.permissionPresets;
  }

  onModelsChanged(listener: () => void): void {
    // A new key makes a provider's models appear, and only the second event tells of that.
    for (const event of ["llm/adapters-updated", "credentials/reference-updated"] as const) {
      this.#ctx.on(event, listener);
    }
  }

  onCommandsChanged(listener: () => void): void {
    for (const event of ["commands/change", "skills/change"] as const) {
      this.#ctx.on(event, listener);
    }
  }
}
