import { METHOD_PROBES, type MethodProbes, type Probe } from "../../../generated/acp/probes.gen.ts";
import type { NewSessionResponse } from "../../../generated/acp/types.gen.ts";
import { RPC_CODES } from "../../../generated/errors.gen.ts";
import { VERSION } from "../../../package.ts";
import { CASES } from "../catalogue.ts";
import type { Frame } from "../frame-checker.ts";
import { declares } from "../play/match.ts";
import { START_FACTOR } from "../play/player.ts";
import type { Transcript } from "../play/transcript.ts";
import { Failure, NotExercised } from "../play/verdicts.ts";
import { playProbe, shortPrompt } from "../probe.ts";
import { identityOf, type Heading, type Report } from "../play/results.ts";
import type { Fields } from "../steps.ts";
import { AgentConnection } from "./agent-connection.ts";
import { forAnotherAgent } from "./other-agents.ts";
import type { Suite, Worker } from "./suite.ts";

interface Options {
  command: string[];
  timeoutMs: number;
  destructive: boolean;
}

type Test = Heading & { row: MethodProbes; probe: Probe };

/** Every agent has these methods. Their rows advertise only optional fields, so they are probed in any case. */
const BASELINE = ["session/new", "session/prompt"];
/** Most agents store a session only once it has had a prompt. */
const NEEDS_HISTORY = ["session/load", "session/resume", "session/fork", "session/delete"];

const isOptional = ({ method, advertises }: MethodProbes) =>
  Boolean(advertises) && !BASELINE.includes(method);

const slug = (words: string) =>
  words
    .replace(/([a-z])([A-Z])/g, "$1-$2")
    .toLowerCase()
    .match(/[a-z0-9]+/g)!
    .join("-");

export function agentSuite(options: Options): Suite<Test> {
  const subject: Report["subject"] = { role: "agent", protocol: "acp" };
  const tests = METHOD_PROBES.filter(({ side }) => side === "agent").flatMap((row) =>
    row.probes.map((probe): Test => ({
      id: `agent/${slug(row.method)}/${slug(probe.name)}`,
      level: !probe.result ? "should" : isOptional(row) ? "if-advertised" : "must",
      summary: `\`${row.method}\` ${probe.name}.`,
      rule: CASES.find(({ id }) => id === `method/${slug(row.method)}/example`)!.rule,
      row,
      probe,
    })),
  );
  // Signing out would spoil every probe after it.
  const isLogout = ({ row }: Test) => Number(row.method === "logout");
  tests.sort((a, b) => isLogout(a) - isLogout(b));
  return { subject, tests, newWorker: () => new AgentWorker(options, subject) };
}

class AgentWorker implements Worker<Test> {
  readonly #options: Options;
  readonly #subject: Report["subject"];
  #agent: AgentConnection | undefined;
  /** The result of `initialize`. */
  #hello: Fields | undefined;
  #hasTried = false;

  constructor(options: Options, subject: Report["subject"]) {
    this.#options = options;
    this.#subject = subject;
  }

  async run({ row, probe }: Test, transcript: Transcript, cwd: string): Promise<void> {
    if (this.#hasTried && !this.#hello) throw new NotExercised("The agent did not initialize.");
    this.#hasTried = true;
    try {
      const isHello = row.method === "initialize";
      if (!isHello || !this.#hello) await this.#connect(transcript);
      this.#checkApplies(row, probe);
      if (isHello) {
        await playProbe(await this.#restart(transcript), row, probe, { id: "", cwd });
      } else await this.#probeInSession(this.#agent!, row, probe, cwd);
      if (this.#agent!.wire.fault) throw this.#agent!.wire.fault;
      if (isHello) await this.close();
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      const refusal = (error.observed as Frame | undefined)?.error;
      const wantsSignIn = refusal?.code === RPC_CODES.auth_required;
      if (!wantsSignIn || row.method === "initialize") await this.close();
      throw wantsSignIn ? new NotExercised(`The agent wants a sign-in: ${refusal.message}`) : error;
    }
  }

  async close(): Promise<void> {
    await this.#agent?.close();
    this.#agent = undefined;
  }

  async #restart(transcript: Transcript): Promise<AgentConnection> {
    await this.close();
    // An agent may start a process, or call a model, for any request.
    const { command, timeoutMs } = this.#options;
    return (this.#agent = await AgentConnection.start(
      command,
      timeoutMs * START_FACTOR,
      transcript,
    ));
  }

  async #connect(transcript: Transcript): Promise<void> {
    if (this.#agent) return void (this.#agent.wire.transcript = transcript);
    const clientInfo = { name: "dsh-bridge-contract", version: VERSION };
    const params = { protocolVersion: 1, clientCapabilities: {}, clientInfo };
    this.#hello = await resultOf(await this.#restart(transcript), "initialize", params);
    Object.assign(this.#subject, identityOf(this.#hello.agentInfo));
  }

  #checkApplies(row: MethodProbes, { params }: Probe): void {
    const { method, advertises } = row;
    if (isOptional(row) && !declares(this.#hello, advertises as Fields)) {
      throw new NotExercised(`The agent does not advertise ${method}.`);
    }
    const deletesAnother =
      method === "session/delete" && (params as Fields).sessionId !== "$session";
    if ((method === "logout" || deletesAnother) && !this.#options.destructive) {
      throw new NotExercised("It runs only with --destructive.");
    }
  }

  async #probeInSession(
    agent: AgentConnection,
    row: MethodProbes,
    probe: Probe,
    cwd: string,
  ): Promise<void> {
    const session = (await resultOf(agent, "session/new", {
      cwd,
      mcpServers: [],
    })) as unknown as NewSessionResponse;
    const { sessionId } = session;
    const offers = (name: string) =>
      declares(this.#hello, { agentCapabilities: { sessionCapabilities: { [name]: {} } } });
    const isOurs = this.#subject.name === "dsh-bridge";
    try {
      const params = isOurs
        ? probe.params
        : forAnotherAgent(row, probe, session, offers("additionalDirectories"));
      if (probe.isAccepted && NEEDS_HISTORY.includes(row.method)) {
        await resultOf(agent, "session/prompt", shortPrompt(sessionId));
        if (offers("close") && row.method !== "session/fork") {
          await agent.call("session/close", { sessionId });
        }
      }
      await playProbe(agent, row, { ...probe, params }, { id: sessionId, cwd });
    } finally {
      // The probe's own sessions should not stay in the user's history.
      const tidying = ["delete", "close"].find(offers);
      for (const own of agent.ownSessions.splice(0)) {
        if (tidying) {
          await agent.call(`session/${tidying}`, { sessionId: own }).catch(() => undefined);
        }
      }
    }
  }
}

async function resultOf(agent: AgentConnection, method: string, params: unknown): Promise<Fields> {
  const response = await agent.call(method, params);
  if (agent.wire.fault) throw agent.wire.fault;
  if (response.error) {
    throw new Failure(
      `The agent refused ${method}, which the probe builds on.`,
      "a result",
      response,
    );
  }
  return response.result as Fields;
}
