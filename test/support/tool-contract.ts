import { afterAll, expect } from "vitest";
import { TOOL_PROBES } from "../../src/generated/mcp/probes.gen.ts";
import { write } from "./calls.ts";
import { COLOUR_QUESTION, McpClient, serveHttp } from "./mcp-client.ts";
import { Rig, scratchFolder } from "./rig.ts";

export const TRANSPORTS = ["stdio", "http"];

// Listings must show only this file's sessions, so it has a home of its own.
const rig = await Rig.create();
const cleanUps = [() => rig.stop()];
const keep = (cleanUp) => cleanUps.unshift(cleanUp);
afterAll(async () => {
  for (const cleanUp of cleanUps) await cleanUp();
});

const clients = {};
const clientFor = (transport) =>
  (clients[transport] ??= (async () => {
    const server = transport === "http" ? await serveHttp(rig, { keep }) : undefined;
    return McpClient.connect(rig, { server, keep, headers: { "dsh-client-id": "contract" } });
  })());

const probesOf = (name) => TOOL_PROBES.find((tool) => tool.name === name);
const stemOf = (name) => name.slice("dsh_".length);

async function arrange(client, given) {
  if (given === "isolated") {
    const workspace = scratchFolder();
    const message = rig.cue(write("hello.txt", "Hello\n"));
    const { session_id } = await client.call("run", { workspace, message, isolate: true });
    return filling({ $session: session_id, $cwd: workspace });
  }
  const session = await client.session();
  const script = { turn: write("hello.txt", "Hello\n"), question: COLOUR_QUESTION }[given];
  const sent = script && (await session.send(rig.cue(script)));
  return filling({
    $session: session.id,
    $cwd: session.cwd,
    $workspace: session.facts.workspace_id,
    $call: sent?.pending_questions[0]?.call_id,
  });
}

function filling(values) {
  return (template) =>
    JSON.parse(JSON.stringify(template), (_key, value) =>
      Object.hasOwn(values, value) ? values[value] : value,
    );
}

export async function playExamples(transport, name) {
  const client = await clientFor(transport);
  for (const example of probesOf(name).examples) {
    await client.call("stop_client_sessions");
    const fill = await arrange(client, example.given);
    const result = await client.call(stemOf(name), fill(example.arguments));
    expect(result).toMatchObject(fill(example.result));
  }
}

export async function playRefusals(transport, name) {
  const client = await clientFor(transport);
  for (const { fault, arguments: input, mentions } of probesOf(name).refusals) {
    const error = await client.call(stemOf(name), input).catch((thrown) => thrown);
    expect(error.code, fault).toBe("invalid_params");
    // The last sentence lists every field, and so would prove nothing.
    const cause = error.message.slice(0, error.message.lastIndexOf(name));
    for (const word of mentions) expect(cause, fault).toContain(word);
  }
}
