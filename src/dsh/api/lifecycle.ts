import { STOP_SIGNALS } from "../../support/processes.ts";
import type { DshContext } from "./context.ts";

/** The start and the end of the dsh process that has loaded the plugin. */
export class Lifecycle {
  readonly #ctx: DshContext;

  constructor(ctx: DshContext) {
    this.#ctx = ctx;
  }

  get profile(): { name: string; home: string } {
    return this.#ctx.get("profileContext")!;
  }

  /** What follows dsh's own options on its command line. */
  get args(): readonly string[] {
    return this.#ctx.get("cmdlineArgs")!.get();
  }

  /** What the profile runs besides the bridge. Known once dsh is ready. */
  get app(): "page" | "other" | "none" {
    if (this.#ctx.get("sessionController")) return "page";
    // dsh hands its command line to the app, which is the row that asks for it.
    const rows = [...this.#ctx.get("loader")!.entries()];
    const hasApp = rows.some(({ fiber }) => fiber && "cmdlineArgs" in fiber.inject);
    const isStdinTaken = process.stdin.readableFlowing !== null;
    return hasApp || isStdinTaken || this.#ctx.get("webServer") ? "other" : "none";
  }

  /** Files that an upgrade of this dsh replaces. */
  get installedFiles(): string[] {
    return [process.execPath, this.#ctx.get("profileContext")!.installAnchor];
  }

  /** Lets rows that inject `name` start. */
  provide(name: string): void {
    this.#ctx.provide(name, {});
  }

  /** Never await this inside `apply`: dsh is ready only after every plugin has been applied. */
  ready(): Promise<void> {
    return new Promise((resolve) => this.onUnload(this.#ctx.get("appReady")!.onReady(resolve)));
  }

  /** For when the plugin is reloaded or removed, or dsh ends. dsh waits for the result. */
  onUnload(cleanUp: () => unknown): void {
    this.#ctx.effect(() => cleanUp);
  }

  /** Replaces dsh's own listeners, which would exit without saving a running turn. */
  onStopSignal(listener: (signal: string) => void): void {
    for (const signal of STOP_SIGNALS) process.removeAllListeners(signal).on(signal, listener);
  }

  /** Disposes every plugin, which stops their children, and ends the process. */
  exit(code: number): void {
    process.stdin.destroy();
    this.#ctx.get("appExit")!(code);
    // dsh only sets the exit code when it is done, so any handle that a plugin leaks would keep it alive.
    setInterval(() => process.exitCode !== undefined && process.exit(), 50).unref();
  }
}
