// `dsh-bridge contract agent`: a person at an editor takes the driver's place, so only the wire is checked.
import { randomUUID } from "node:crypto";
import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { stringify } from "yaml";
import type { PromptRequest } from "../../generated/acp/types.gen.ts";
import { RPC_CODES } from "../../generated/errors.gen.ts";
import { CLIENT_CHECKS } from "../../generated/contract/client-checks.gen.ts";
import { STAGES } from "../../generated/contract/stages.gen.ts";
import { clip } from "../../support/text.ts";
import { explainFailure } from "../../support/validation.ts";
import { CASES } from "./catalogue.ts";
import type { Frame } from "./frame-checker.ts";
import { judge } from "./play/judge.ts";
import { checkNeeds, Player, type User } from "./play/player.ts";
import { Transcript } from "./play/transcript.ts";
import { NotExercised } from "./play/verdicts.ts";
import { METHOD_NOT_FOUND, Wire } from "./play/wire.ts";
import { htmlReport } from "./report/html.ts";
import { identityOf, tallyOf, wordsFor, type Report, type Result } from "./play/results.ts";
import { expand, fill, patched, type Case, type Fields, type Step } from "./steps.ts";

const PATIENCE_MS = 120_000;
/** Editors can lose an update that comes right behind the response naming its session. */
const MENU_DELAYS_MS = [0, 500];
const IN_TURN = ["prompt", "cancel", "choose", "submit", "decline"];

/** A case can be played from a slash command if it has one prompt to replace, and does not end the agent. */
const fitsOneTurn = ({ protocol, from, steps }: Case): boolean =>
  protocol === "acp" &&
  !from &&
  steps.findLastIndex(({ prompt }) => prompt) === 0 &&
  steps.length > 2 &&
  steps.findLast(({ shows, ready }) => !shows && !ready)?.end !== undefined &&
  steps.every(({ user, exit, write }) => !exit && !write && IN_TURN.includes(user?.do ?? "prompt"));

const COMMANDS = new Map(
  CASES.filter(fitsOneTurn).map((test) => [test.id.replaceAll("/", "-"), test]),
);
const MENU = [
  { name: "report", description: "Write the report on the cases played so far" },
  ...[...COMMANDS].map(([name, { summary }]) => ({ name, description: summary })),
];

export async function serveEditor(): Promise<number> {
  const wire = new Wire("agent", "client");
  wire.attach(process.stdin, process.stdout);
  const agent = new EditorAgent(wire);
  for (let frame; (frame = await wire.inbox.take(() => true));) await agent.handle(frame);
  return 0;
}

class EditorAgent {
  readonly #wire: Wire;
  readonly #results = new Map<string, Result>();
  readonly #folders = new Map<string, unknown>();
  #hello: Fields = {};

  constructor(wire: Wire) {
    this.#wire = wire;
  }

  async handle(request: Frame): Promise<void> {
    const { id, method } = request;
    if (id === undefined || method === undefined) return;
    const params = (request.params ?? {}) as Fields;
    const check = CLIENT_CHECKS.get(method);
    if (check && !check(params)) {
      const error = {
        code: RPC_CODES.invalid_params,
        message: `${method}: ${explainFailure(check, "params")}`,
      };
      return this.#wire.send({ id, error });
    }
    if (method === "session/prompt") {
      return this.#runCommand(request, params as unknown as PromptRequest);
    }
    if (method === "initialize") {
      this.#hello = params;
      const offers = { agentCapabilities: {}, authMethods: [], _meta: null };
      return this.#wire.send({ id, result: patched(STAGES.acp.usual.initialize, offers) });
    }
    if (method !== "session/new") return this.#wire.send({ id, error: METHOD_NOT_FOUND });
    const sessionId = randomUUID();
    this.#folders.set(sessionId, params.cwd);
    await this.#wire.send({ id, result: { sessionId } });
    for (const ms of MENU_DELAYS_MS) setTimeout(() => this.#showMenu(sessionId), ms).unref();
  }

  async #runCommand(request: Frame, { sessionId, prompt }: PromptRequest): Promise<void> {
    const text = prompt.find((block) => block.type === "text")?.text ?? "";
    const name = /^\/(\S+)/.exec(text.trim())?.[1] ?? "";
    const test = COMMANDS.get(name);
    let stopReason = "end_turn";
    if (test) stopReason = await this.#play(test, request, sessionId);
    else if (name === "report") this.#say(sessionId, this.#report());
    else {
      this.#say(
        sessionId,
        `Type / to pick one of ${COMMANDS.size} cases, and /report when you are done.`,
      );
    }
    this.#showMenu(sessionId);
    await this.#wire.send({ id: request.id, result: { stopReason } });
  }

  /** Plays a case, with the slash command as its prompt. The turn stays open until the verdict is shown. Gives the stop reason. */
  async #play(test: Case, request: Frame, sessionId: string): Promise<string> {
    const wire = this.#wire;
    const steps = test.steps
      .slice(1)
      .filter(({ end }) => !end)
      .flatMap(expand);
    const variables = { session: sessionId, cwd: this.#folders.get(sessionId) };
    let view: Fields | undefined;
    const person: User = {
      act: async (action) =>
        this.#say(sessionId, `\n\n**Your turn.** ${instructionFor(action)}\n\n`),
      async see(expected, _session, isPacing) {
        if (!isPacing) view = expected;
        await sleep(isPacing ? 0 : 200);
      },
    };
    const player = new Player(test, { wire, user: person, variables, timeoutMs: PATIENCE_MS });
    player.hold(request, undefined);
    wire.transcript = new Transcript();
    wire.fault = undefined;
    const result = await judge(test, wire.transcript, async () => {
      checkNeeds(test, this.#hello);
      await player.play(steps);
      if (!steps.some(isOnTheWire)) {
        throw new NotExercised("It was played, but only the screen can tell.");
      }
    });
    wire.onFrame = () => false;
    if (result.outcome === "passed" && view) {
      result.reason = "On the wire. The screen was not checked.";
    }
    this.#results.set(test.id, result);

    const detail = result.expected
      ? `expected: ${result.expected}\nobserved: ${result.observed}`
      : view && `# The last thing that you should have seen\n${stringify(view)}`;
    const block = detail ? `\n\n${clip(detail, 1000).replace(/^/gm, "    ")}` : "";
    this.#say(
      sessionId,
      `\n\n**${test.id}: ${wordsFor(result.outcome)}.** ${result.reason ?? ""}${block}\n`,
    );
    return test.steps.find(({ end }) => end)!.end!;
  }

  #report(): string {
    const unplayed = (test: Case): Result => ({
      ...test,
      outcome: "not-exercised",
      reason: fitsOneTurn(test) ? "It was not played." : "It needs a driver.",
      transcript: [],
      seconds: 0,
    });
    const report: Report = {
      subject: { role: "client", protocol: "acp", ...identityOf(this.#hello.clientInfo) },
      results: CASES.filter(({ protocol }) => protocol === "acp").map(
        (test) => this.#results.get(test.id) ?? unplayed(test),
      ),
    };
    const file = join(mkdtempSync(join(tmpdir(), "contract-report-")), "report.html");
    writeFileSync(file, htmlReport(report));
    const played = [...this.#results.values()].map(
      ({ id, outcome }) => `- ${id}: ${wordsFor(outcome)}\n`,
    );
    return `${played.join("")}\n${tallyOf(report)}. The report is in \`${file}\`.`;
  }

  #showMenu(session: string): void {
    this.#send(session, {
      update: { sessionUpdate: "available_commands_update", availableCommands: MENU },
    });
  }

  #say(session: string, say: string): void {
    this.#send(session, { say });
  }

  #send(session: string, step: Step): void {
    const [{ notify: method, with: params }] = fill(expand(step), { session }) as [Step];
    void this.#wire.send({ method, params });
  }
}

const isOnTheWire = ({ client, answer }: Step) => Boolean(client ?? answer);

const instructionFor = (action: Fields & { do: string }): string =>
  STAGES.acp.actions[action.do]!.summary.replace(
    /`(\w+)`/g,
    (_, field: string) => `\`${JSON.stringify(action[field])}\``,
  );
