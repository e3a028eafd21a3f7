import type { PlanModeData } from "../../generated/events.gen.ts";
import { Agent, BY_USER, type AgentParts } from "../agent/agent.ts";
import type { Mount, ToolServer } from "../agent/mcp-servers.ts";
import type { Member } from "../agent/members.ts";
import { isFromPage } from "../agent/messages.ts";

/** An agent that dsh's web page can use too. Only work that a client began is ever stopped. */
export class SharedAgent extends Agent {
  readonly #member: Member;
  readonly #release: AgentParts["release"];
  readonly #mounts: Promise<Mount>[] = [];
  #wasPlanning: boolean | undefined;

  constructor(parts: AgentParts, member: Member) {
    super(parts);
    this.#member = member;
    this.#release = parts.release;
    const logged = parts.raw.session.snapshotEvents().findLast(({ type }) => type === "plan/mode");
    this.#wasPlanning = (logged?.data as PlanModeData | undefined)?.active ?? false;
  }

  /** The page's subagents and goal rounds come first, or a cancel of ours would take them along. */
  override whenIdle(): Promise<void> {
    return this.#member.worksForPage ? this.whenSettled() : super.whenIdle();
  }

  /** If the page's next prompt begins meanwhile, the client's work is over. */
  override async stop(): Promise<void> {
    if (!this.#member.worksForPage) await Promise.race([super.stop(), this.#member.run.replaced]);
  }

  /** The first call may only repeat the log, and would then undo a change that the page has queued. */
  override setPlanning(isActive: boolean): void {
    if (isActive !== this.#wasPlanning) super.setPlanning(isActive);
    this.#wasPlanning = undefined;
  }

  override mount(server: ToolServer): Promise<Mount> {
    const mount = super.mount(server);
    this.#mounts.push(mount);
    return mount;
  }

  /** Takes back all that the bridge added, and leaves the agent to the page if that may want it. */
  override async close(): Promise<void> {
    try {
      if (this.isGone) return;
      await this.stop();
      if (this.#member.shellAccess) await this.closeShells();
      await Promise.allSettled(this.#mounts.map(async (mount) => (await mount).dispose()));
      await this.flush();
    } finally {
      await this.#release();
    }
  }

  /** The page's waiting messages stay, as they do when it stops a turn itself. */
  protected override cancel(): void {
    if (this.#member.worksForPage) return;
    const { inbox } = this.raw;
    for (const message of [...inbox.nextTurn, ...inbox.nextStep]) {
      if (!isFromPage(message)) inbox.remove(message.id);
    }
    this.raw.cancel(BY_USER, { keepInbox: true });
  }
}
