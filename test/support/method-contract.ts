// What the generated contract tests do with each probe of schemas/acp/methods.yaml.
import { expect } from "vitest";
import { playProbe } from "../../src/commands/contract/probe.ts";
import { CLOSED_METHODS } from "../../src/generated/acp/closed-methods.gen.ts";
import { METHOD_PROBES } from "../../src/generated/acp/probes.gen.ts";
import { Connection } from "../../src/handlers/acp/connection.ts";
import { declare } from "./acp-client.ts";
import { sharedRig } from "./rig.ts";

const rowOf = (method) => METHOD_PROBES.find((row) => row.method === method);

export async function checkProbe(method, name) {
  const row = rowOf(method);
  const probe = row.probes.find((candidate) => candidate.name === name);
  // The bridge sends these, so the contract is that the check on its frames tells good from bad.
  if (row.side === "client") {
    return expect(CLOSED_METHODS[method].params(probe.params)).toBe(probe.isAccepted);
  }

  const session = await (await sharedRig()).session();
  const response = await playProbe(session.client, row, probe, session);
  if (response?.error) expect(response.error.message).toContain(`${method}: `);
}

export async function checkGate(method) {
  const { advertises, needs, probes } = rowOf(method);
  if (advertises) {
    return expect((await (await sharedRig()).connect()).initialized).toMatchObject(advertises);
  }

  const { params, result } = probes[0];
  const connection = new Connection(undefined, { settings: {} }, undefined, async () => result);
  await expect(connection.request(method, params)).rejects.toThrow(needs);
  connection.initialize({ clientCapabilities: declare([needs]) });
  expect(await connection.request(method, params)).toEqual(result);
}
