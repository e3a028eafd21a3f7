import { randomUUID } from "node:crypto";
import { asksConsent } from "../../dsh/agent/supervisor.ts";
import { BridgeError } from "../../support/errors.ts";
import { logFailure } from "../../support/log.ts";
import { withDefaults, type DefaultedSettings } from "../../support/settings.ts";
import type { Bridge } from "../bridge.ts";
import { Ceiling } from "../policy/ceiling.ts";
import type {
  Approval,
  Client,
  Launch,
  Question,
  QuestionBatch,
  QuestionOutcome,
  Reply,
  Request,
} from "../run/client.ts";
import type { Session } from "../session/session.ts";
import { Consents, type ConsentVerdict } from "./consents.ts";
import { Notices } from "./notices.ts";
import { Uncollected } from "./uncollected.ts";

const SWEEP_MS = 5000;
const CANNOT_ASK =
  "It needs a person's approval, and this client cannot ask for that (no elicitation).";
const DISMISSED = "The form was closed without an answer.";

export const openElsewhere = (): BridgeError =>
  new BridgeError(
    "session_locked",
    "This session is at work in another dsh-bridge host. Wait for its turn and background jobs to end, or stop them from the client that began them.",
  );

/**
 * An agent that hands work to dsh. It never opens or closes a session: it holds one from the time
 * that it acts on it until the session has gone cold.
 */
export class Caller implements Client {
  readonly id = randomUUID();
  readonly protocol = "mcp";
  readonly bridge: Bridge;
  readonly launch: Launch;
  readonly settings: DefaultedSettings;
  readonly ceiling: Ceiling;
  readonly consents: Consents;
  /** Stands for everyone who does not say who they are. */
  readonly isAnonymous: boolean;
  readonly notices = new Notices();
  readonly uncollected = new Uncollected();
  name = "unnamed";
  version = "";
  canAskPerson = false;
  /** The folders that the client says it works in. */
  roots: () => Promise<string[]> = async () => [];

  #sweeper: NodeJS.Timeout | undefined;
  #isPresent = false;

  constructor(bridge: Bridge, launch: Launch, { isAnonymous = false } = {}) {
    this.bridge = bridge;
    this.launch = launch;
    this.isAnonymous = isAnonymous;
    this.settings = withDefaults(launch.settings);
    this.ceiling = new Ceiling(bridge.services.dsh, this.settings, launch);
    this.consents = new Consents(this.settings.approval_seconds * 1000);
  }

  get isWorking(): boolean {
    return this.#heldSessions.some(({ isRunning }) => isRunning);
  }

  arrive(): void {
    this.#isPresent = true;
    this.bridge.connect(this);
    this.#sweeper ??= setInterval(() => this.#sweep(), SWEEP_MS).unref();
  }

  /** Cancels the work that no other client is there for, unless told not to. The caller may arrive again. */
  async depart(): Promise<void> {
    this.#isPresent = false;
    if (this.settings.auto_stop_owned_sessions) await this.#disconnect();
    else this.#sweep();
  }

  /** The sessions that it was the last caller to act on, latest first. */
  ownedIds(): string[] {
    if (!this.isAnonymous) return this.bridge.ownership.sessionsOf(this);
    throw new BridgeError(
      "client_identity_required",
      "This request names no client. Send the Mcp-Session-Id that initialize returned, or a Dsh-Client-Id header of your choice.",
    );
  }

  own(session: Session): void {
    this.bridge.sessions.hold(session, this);
    this.bridge.ownership.claim(session.id, this);
    this.#dismissFormerOwners(session);
  }

  /** Brings the ceiling up to date with the client's roots, and gives them. */
  async loadRoots(): Promise<string[]> {
    const roots = await this.roots();
    this.ceiling.folders.setClientRoots(roots);
    return roots;
  }

  /** Refuses a session that is archived. */
  visitActive<T>(sessionId: string, use: (session: Session) => Promise<T>): Promise<T> {
    return this.bridge.sessions.visit(sessionId, async (session) => {
      if ((await this.bridge.workspaces.archived()).has(sessionId)) {
        const message = "This session is archived, so it can only be read. Restore it first.";
        throw new BridgeError("session_archived", message);
      }
      await this.loadRoots();
      return use(session);
    });
  }

  /** Changes a session, and if that succeeds becomes its owner. */
  act<T>(sessionId: string, action: (session: Session) => T | Promise<T>): Promise<T> {
    return this.visitActive(sessionId, async (session) => {
      await session.takeOver();
      // That host would go on with its own choices, and later save them over ours.
      if (session.isOpenElsewhere) throw openElsewhere();
      const result = await action(session);
      this.own(session);
      return result;
    });
  }

  ask(sessionId: string, request: Request, signal: AbortSignal): Promise<Reply> {
    return request.kind === "approval"
      ? this.#askApproval(sessionId, request.approval, signal)
      : this.#askQuestions(sessionId, request.batch, signal);
  }

  /** Asks the person from inside a tool call. False if nobody can be asked. */
  async confirm(confirmation: string): Promise<boolean> {
    if (!this.canAskPerson || !this.#isPresent) return false;
    const verdict = await this.consents.confirm(confirmation);
    return typeof verdict !== "string" && verdict.isGranted;
  }

  async #askApproval(sessionId: string, approval: Approval, signal: AbortSignal): Promise<Reply> {
    const { callId, name } = approval.call;
    const verdict = await this.#askPerson(sessionId, { approval }, { callId, tool: name }, signal);
    if (typeof verdict === "string") return { kind: "unanswerable", reason: verdict };
    return { kind: verdict.isGranted ? "allowed" : "refused" };
  }

  async #askQuestions(
    sessionId: string,
    batch: QuestionBatch,
    signal: AbortSignal,
  ): Promise<QuestionOutcome> {
    if (!asksConsent(batch)) return this.#held(sessionId).questions.awaitAnswer(batch, signal);
    const plan = batch.questions[0]!;
    const call = { callId: batch.callId ?? randomUUID(), tool: "exit_plan_mode" };
    const verdict = await this.#askPerson(sessionId, { plan }, call, signal);
    if (typeof verdict === "string") {
      return { kind: "unanswerable", reason: `${verdict} Put the plan in your reply instead.` };
    }
    const { isGranted, feedback: custom } = verdict;
    const approve = plan.intent?.approve;
    if (isGranted && approve) {
      return { kind: "answered", answers: [{ id: plan.id, selected: [approve] }] };
    }
    return custom
      ? { kind: "answered", answers: [{ id: plan.id, selected: [], custom }] }
      : { kind: "dismissed" };
  }

  async #askPerson(
    sessionId: string,
    subject: { approval: Approval } | { plan: Question },
    call: { callId: string; tool: string },
    signal: AbortSignal,
  ): Promise<ConsentVerdict | string> {
    const session = this.#held(sessionId);
    const verdict =
      this.canAskPerson && this.#isPresent
        ? await this.consents.request({ session, ...subject }, signal)
        : CANNOT_ASK;
    if (typeof verdict === "string" || !verdict.isGranted) {
      const reason =
        typeof verdict === "string"
          ? verdict
          : verdict.isDismissed
            ? DISMISSED
            : "The person declined.";
      session.record({ type: "bridge/denial", data: { ...call, reason } });
    }
    return verdict;
  }

  #held(sessionId: string): Session {
    return this.bridge.sessions.find(sessionId)!;
  }

  get #heldSessions(): Session[] {
    return this.bridge.sessions.all.filter(({ holders }) => holders.has(this));
  }

  /** A caller whose own work there is over must not keep another's turn running. */
  #dismissFormerOwners({ id, holders, jobs, prompts, runs }: Session): void {
    const working = [
      prompts.active,
      ...prompts.waiting,
      runs.current,
      ...jobs.running.map(({ run }) => run),
    ].map((work) => work?.client);
    for (const holder of holders.all) {
      const isFormer = holder instanceof Caller && !this.bridge.ownership.isOwner(holder, id);
      if (isFormer && holder !== this && !working.includes(holder)) holders.remove(holder);
    }
  }

  #sweep(): void {
    for (const session of this.#heldSessions) {
      if (session.isLive || session.isRunning) continue;
      this.bridge.sessions.leave(session, this).catch(logFailure("leaving a session"));
    }
    if (!this.#isPresent && this.#heldSessions.length === 0) void this.#disconnect();
  }

  #disconnect(): Promise<void> {
    clearInterval(this.#sweeper);
    this.#sweeper = undefined;
    for (const session of this.#heldSessions) this.#dismissFormerOwners(session);
    return this.bridge.disconnect(this);
  }
}
