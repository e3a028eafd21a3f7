import { fill } from "../../../src/commands/contract/steps.ts";
import { METHOD_PROBES } from "../../../src/generated/acp/probes.gen.ts";
import { RPC_CODES } from "../../../src/generated/errors.gen.ts";
import { TOOL_LISTING } from "../../../src/generated/mcp/listing.gen.ts";
import { TOOL_PROBES } from "../../../src/generated/mcp/probes.gen.ts";
import { clip } from "../../../src/support/text.ts";
import { timed } from "../../harness/scenario.ts";
import { badInputs, type BadInput, type Request } from "./inputs.ts";
import { httpWire, stdioWire, type Place, type Wire } from "./wires.ts";

/** Holds the host, and the launcher too, to a small heap. */
export const HEAP_CAP_MB = 256;
export const CAPPED = { NODE_OPTIONS: `--max-old-space-size=${HEAP_CAP_MB}` };

/** A refusal that quotes a huge input back is not a clear one. */
const LONGEST_REFUSAL = 16 * 1024;
const INPUTS_PER_SESSION = 25;

interface Protocol {
  greeting: Request;
  /** Valid requests, which may hold `$session` and `$cwd`. */
  examples: Request[];
  /** Opens a session and plays a turn in it, which shows that the host still serves. */
  converse(wire: Wire, cwd: string): Promise<string>;
}

const toolCall = (name: string, input: object) => ({
  method: "tools/call",
  params: { name, arguments: input },
});

const ACP: Protocol = {
  greeting: { method: "initialize", params: { protocolVersion: 1 } },
  examples: METHOD_PROBES.filter(({ side, isRequest }) => side === "agent" && isRequest).map(
    ({ method, probes }) => ({
      method,
      params: probes[0]!.params as object,
      optional: [...new Set(probes.flatMap(({ params }) => Object.keys(params as object)))].map(
        (key) => [key],
      ),
    }),
  ),
  async converse(wire, cwd) {
    const { sessionId } = await ask(wire, {
      method: "session/new",
      params: { cwd, mcpServers: [] },
    });
    const params = { sessionId, prompt: [{ type: "text", text: "Hello." }] };
    const { stopReason } = await ask(wire, { method: "session/prompt", params });
    if (stopReason !== "end_turn") throw new Error(`A plain turn ended with ${stopReason}.`);
    return sessionId;
  },
};

const MCP: Protocol = {
  greeting: {
    method: "initialize",
    params: {
      protocolVersion: "2025-11-25",
      capabilities: {},
      clientInfo: { name: "fuzz", version: "1" },
    },
  },
  examples: TOOL_PROBES.map(({ name, examples }) => ({
    ...toolCall(name, examples[0]!.arguments),
    optional: Object.keys(
      TOOL_LISTING.find((tool) => tool.name === name)!.inputSchema.properties ?? {},
    ).map((key) => ["arguments", key]),
  })),
  async converse(wire, workspace) {
    const result = await ask(wire, toolCall("dsh_run", { workspace, message: "Hello." }));
    if (!result.structuredContent?.reply) throw new Error(`No reply: ${JSON.stringify(result)}`);
    return result.structuredContent.session_id;
  },
};

export const TARGETS = {
  ACP: { protocol: ACP, open: async (place: Place) => stdioWire("acp", place) },
  "MCP on stdio": { protocol: MCP, open: async (place: Place) => stdioWire("mcp", place) },
  "MCP over HTTP": { protocol: MCP, open: httpWire },
};

export interface Findings {
  /** Of each input that was refused. */
  refusalMs: number[];
  faults: string[];
}

/** Rejects if an input gets no answer, or the host stops serving. */
export async function fuzz(
  target: keyof typeof TARGETS,
  place: Place,
  { seed, count }: { seed: number; count: number },
): Promise<Findings> {
  const { protocol, open } = TARGETS[target];
  await using wire = await open(place);
  await ask(wire, protocol.greeting);
  let session = await protocol.converse(wire, place.cwd);
  const requests = () => fill(protocol.examples, { session, cwd: place.cwd });
  const findings: Findings = { refusalMs: [], faults: [] };
  let sent = 0;
  for await (const input of badInputs({ seed, count, limit: wire.limit }, requests)) {
    const [ms, answer] = await timed(() => wire.exchange(input.bytes)).catch((cause: unknown) => {
      throw new Error(`No answer to ${input.label} (seed ${seed}).`, { cause });
    });
    const refusal = refusalIn(answer);
    const fault = faultOf(input, answer, refusal);
    if (refusal) findings.refusalMs.push(ms);
    if (fault) findings.faults.push(`${input.label} ${fault}: ${clip(answer, 200)}`);
    if (++sent % INPUTS_PER_SESSION === 0 || sent === count) {
      session = await protocol.converse(wire, place.cwd);
    }
  }
  return findings;
}

async function ask(wire: Wire, request: Request) {
  const answer = await wire.exchange(JSON.stringify({ jsonrpc: "2.0", id: "valid", ...request }));
  const { id, result } = JSON.parse(answer);
  if (id !== "valid" || !result) throw new Error(`${request.method} got ${clip(answer, 500)}`);
  return result;
}

interface Refusal {
  code: string | number;
  message: string;
}

/** A JSON-RPC error, or a tool's. */
function refusalIn(answer: string): Refusal | undefined {
  const { error, result } = JSON.parse(answer || "{}");
  return result?.isError ? JSON.parse(result.content[0].text) : error;
}

function faultOf(input: BadInput, answer: string, refusal: Refusal | undefined) {
  if (!refusal) return input.mayBeAccepted ? undefined : "was not refused";
  if (refusal.code === "internal_error" || refusal.code === RPC_CODES.internal_error) {
    return "caused an internal error";
  }
  if (!refusal.message) return "was refused with no reason";
  return answer.length > LONGEST_REFUSAL ? `got a refusal of ${answer.length} bytes` : undefined;
}
