// What the generated contract tests do with each probe of schemas/acp/methods.yaml.
import { expect } from "vitest";
import { CLOSED_METHODS } from "../../src/generated/acp/closed-methods.gen.ts";
import { METHOD_PROBES } from "../../src/generated/acp/probes.gen.ts";
import { Connection } from "../../src/handlers/acp/connection.ts";
import { declare } from "./acp-client.ts";
import { sharedRig } from "./rig.ts";

const rowOf = (method) => METHOD_PROBES.find((row) => row.method === method);

const filled = (value, { id, cwd }) =>
  JSON.parse(JSON.stringify(value), (_key, item) =>
    item === "$session" ? id : item === "$cwd" ? cwd : item,
  );

export async function checkProbe(method, name) {
  const { side, isRequest, probes } = rowOf(method);
  const { params, isAccepted, result = {} } = probes.find((probe) => probe.name === name);
  // The bridge sends these, so the contract is that the check on its frames tells good from bad.
  if (side === "client") return expect(CLOSED_METHODS[method].params(params)).toBe(isAccepted);

  const rig = await sharedRig();
  const session = await rig.session();
  if (!isRequest) return checkNotification(rig, session, method, filled(params, session));
  const response = await session.client.call(method, filled(params, session));
  if (isAccepted) {
    expect(response.error).toBeUndefined();
    expect(Object.keys(response.result)).toEqual(expect.arrayContaining(Object.keys(result)));
  } else {
    expect(response.error).toMatchObject({
      code: -32602,
      message: expect.stringContaining(`${method}: `),
    });
  }
}

/** A notification gets no answer either way, and leaves the session usable. */
async function checkNotification(rig, session, method, params) {
  const answered = () => session.client.frames.filter((frame) => !frame.method).length;
  const before = answered();
  session.client.notify(method, params);
  expect(await session.prompt(rig.cue({ text: "Still here." }))).toMatchObject({
    stopReason: "end_turn",
  });
  expect(answered()).toBe(before + 1);
}

export async function checkGate(method) {
  const { advertises, needs, probes } = rowOf(method);
  if (advertises)
    return expect((await (await sharedRig()).connect()).initialized).toMatchObject(advertises);

  const { params, result } = probes[0];
  const connection = new Connection(undefined, undefined, undefined, async () => result);
  await expect(connection.request(method, params)).rejects.toThrow(needs);
  connection.initialize({ clientCapabilities: declare([needs]) });
  expect(await connection.request(method, params)).toEqual(result);
}
