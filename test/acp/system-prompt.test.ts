import { expect, test } from "vitest";
import { sentIn } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const TEXT = "Answer in {{French}}.";
const systemPrompt = { mode: "append", content: [{ type: "text", text: TEXT }] };

async function requestOf(session) {
  const script = rig.model.script([{ text: "Oui." }]);
  await session.prompt(script.cue);
  return script.requests[0];
}

test("a system prompt is added to dsh's own, and stays with the session when it is reopened", async () => {
  const session = await rig.session({ params: { systemPrompt } });
  const { system } = await requestOf(session);
  expect(JSON.stringify(system)).toContain(TEXT);
  expect(JSON.stringify(system).length).toBeGreaterThan(1000);
  await session.request("session/close");
  expect((await requestOf(await session.client.open(session))).system).toEqual(system);
  expect(JSON.stringify(await requestOf(await rig.session()))).not.toContain(TEXT);
});

test.each([TEXT, { append: TEXT }])("_meta.systemPrompt may be %j", async (value) => {
  const session = await rig.session({ params: { _meta: { systemPrompt: value } } });
  expect(JSON.stringify((await requestOf(session)).system)).toContain(TEXT);
});

test("the minimal preset, whose system prompt is fixed, gets the text with the conversation", async () => {
  const session = await rig.session({ params: { systemPrompt } });
  await session.set("preset", "minimal");
  expect(sentIn(await requestOf(session))).toContain(TEXT);
});

test("a mode that is not advertised is refused", async () => {
  const params = { systemPrompt: { ...systemPrompt, mode: "override" } };
  await expect(rig.session({ params })).rejects.toThrow('systemPrompt.mode must be "append"');
});
