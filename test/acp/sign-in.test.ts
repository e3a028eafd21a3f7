import { expect, test } from "vitest";
import { privateRig, sharedRig } from "../support/rig.ts";

test("a terminal method is offered only to a client that asked for one", async () => {
  const rig = await sharedRig();
  const methodFor = async (...capabilities) =>
    (await rig.connect({ capabilities })).initialized.authMethods[0];
  expect(await methodFor()).not.toHaveProperty("type");
  expect(await methodFor("terminalAuth")).toMatchObject({ type: "terminal", args: ["login"] });
  expect((await methodFor("terminalAuthMeta"))._meta["terminal-auth"]).toMatchObject({
    command: process.execPath,
    args: [expect.stringMatching(/cli\.js$/), "login"],
    env: { DSH_HOME: rig.dshHome, DSH_BRIDGE_DSH: rig.env.DSH_BRIDGE_DSH },
  });
});

test("without a key a prompt is auth_required, and a new key works with no restart, until logout", async () => {
  const rig = await privateRig({ env: { DEEPSEEK_API_KEY: undefined } });
  const session = await rig.session();
  const { client } = session;
  const methodId = client.initialized.authMethods[0].id;
  async function expectSignedOut() {
    expect(await client.request("auth/status")).toMatchObject({ state: "unauthenticated" });
    await expect(client.request("authenticate", { methodId })).rejects.toMatchObject({
      code: -32000,
    });
    await expect(session.prompt("Hi")).rejects.toMatchObject({
      code: -32000,
      message: expect.stringContaining("dsh-bridge login"),
    });
  }
  await expectSignedOut();

  // A variable of its own gives the terminal another host, as in an editor.
  expect(
    await rig.run(["acp", "login"], { input: "sk-typed-in\n", env: { IN_A_TERMINAL: "1" } }),
  ).toMatchObject({ code: 0 });
  expect(await client.request("authenticate", { methodId })).toEqual({});
  const script = rig.model.script([{ text: "Hello." }]);
  await session.prompt(script.cue);
  expect(script.requests[0].apiKey).toBe("sk-typed-in");
  await expect
    .poll(() => session.updatesOf("config_option_update").at(-1).configOptions[1].options)
    .toHaveLength(2);

  await client.request("logout");
  await expect
    .poll(() => client.requestsOf("auth/status_update").map(({ state }) => state))
    .toEqual(["authenticated", "unauthenticated"]);
  await expectSignedOut();
});
