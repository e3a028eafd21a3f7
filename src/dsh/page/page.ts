import { BridgeError } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import type {
  AgentHandle,
  DshContext,
  RawAgent,
  RawEvent,
  RawMessage,
  RawSession,
} from "../api/context.ts";
import { rootOf } from "../api/root.ts";
import type { Members } from "../agent/members.ts";
import { isFromPage } from "../agent/messages.ts";
import { WorkspaceRegistry } from "./workspace-registry.ts";

/** dsh's web page or desktop app, where it runs in this process and so shares its agents with the bridge. */
export class Page {
  readonly workspaces: WorkspaceRegistry | undefined;
  readonly #ctx: DshContext;
  readonly #members: Members;
  /** Agents that the bridge opened and that the page has never prompted. Only these may be closed. */
  readonly #opened = new Map<string, AgentHandle>();

  static in(ctx: DshContext, members: Members): Page | undefined {
    return ctx.get("sessionController") && new Page(ctx, members);
  }

  private constructor(ctx: DshContext, members: Members) {
    this.#ctx = ctx;
    this.#members = members;
    this.workspaces =
      ctx.get("workspaceRegistry") &&
      new WorkspaceRegistry(ctx, (id) => members.get(id)?.worksForPage === false);
    ctx.on("agent/disposed", ({ agent }: { agent: RawAgent }) => this.#opened.delete(agent.id));
    ctx.on(
      "agent/inbox/claimed",
      ({ agent, message }: { agent: RawAgent; message: RawMessage }) => {
        if (isFromPage(message)) this.#opened.delete(agent.id);
      },
    );
    ctx.on("session/event", ({ id }: RawSession, { type }: RawEvent) => {
      if (type !== "command/run") return;
      // A client's slash command is part of a run that is open by then.
      const run = members.get(id)?.run;
      if (!run?.isOpen || !run.client) this.#opened.delete(id);
    });
  }

  /** An agent ends with the context that opened it, and the page's work must outlast this plugin. */
  get agents() {
    return rootOf(this.#ctx).get("agents")!;
  }

  /** A dsh that cannot say counts as having one. */
  get hasBrowser(): boolean {
    return this.#ctx.get("typertGateway")?.hasLiveClient?.() ?? true;
  }

  /** Tells of life in a session whose agent the bridge is not following, and of any agent's end. */
  onActivity(listener: (sessionId: string) => void): void {
    const report = (id: string) => void (this.#members.get(id) ?? listener(id));
    this.#ctx.on("agent/created", ({ agent }: { agent: RawAgent }) => report(agent.id));
    this.#ctx.on("agent/disposed", ({ agent }: { agent: RawAgent }) => listener(agent.id));
    this.#ctx.on("session/event", ({ id }: RawSession) => report(id));
  }

  /** Takes in an agent that the bridge has opened, and files a new session under its folder's workspace. */
  async keep(handle: AgentHandle, isNew: boolean): Promise<void> {
    const { id, session } = handle.agent;
    this.#opened.set(id, handle);
    if (isNew) {
      await this.workspaces?.file(id, session.header.cwd!).catch(logFailure("filing a session"));
    }
  }

  /** A browser drops a session whose agent closes, and freezes it until it reloads. So then the agent stays. */
  async release(id: string): Promise<void> {
    if (!this.hasBrowser) await this.#close(id);
  }

  async releaseAll(): Promise<void> {
    await Promise.all(
      [...this.#opened.keys()].map((id) => this.release(id).catch(logFailure("closing an agent"))),
    );
  }

  async closeForDeletion(id: string): Promise<void> {
    await this.#close(id);
    if (!this.agents.get(id)) return;
    const message = "dsh's page has this session open. Archive it there, or restart dsh first.";
    throw new BridgeError("session_locked", message);
  }

  #isWorkingIn(id: string): boolean {
    return (
      this.agents.get(id)?.status === "running" && this.#members.get(id)?.worksForPage !== false
    );
  }

  async #close(id: string): Promise<void> {
    const handle = this.#opened.get(id);
    if (!handle || this.#isWorkingIn(id)) return;
    const { inbox } = handle.agent;
    if ([...inbox.nextTurn, ...inbox.nextStep].some(isFromPage)) return;
    this.#opened.delete(id);
    try {
      await this.#ctx.get("subagents")?.drainDescendants([handle.agent]);
    } finally {
      await handle.dispose();
    }
  }
}
