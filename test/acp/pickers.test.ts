import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { privateRig, scratchFolder, sharedRig } from "../support/rig.ts";

const rig = await sharedRig();
const currentValues = ({ configOptions }) =>
  Object.fromEntries(configOptions.map(({ id, currentValue }) => [id, currentValue]));
const valuesOf = ({ configOptions }, id) =>
  configOptions.find((option) => option.id === id).options.map(({ value }) => value);

async function requestFor(session, from = rig) {
  const script = from.model.script([{ text: "Hi." }]);
  await session.prompt(script.cue);
  return script.requests[0];
}

test("one state is offered as config options, modes and models", async () => {
  const { response } = await rig.session();
  expect(response.configOptions.slice(0, 3).map(({ category }) => category)).toEqual([
    "mode",
    "model",
    "thought_level",
  ]);
  expect(currentValues(response)).toEqual({
    mode: "workspace-write",
    model: "deepseek-official/deepseek-flash",
    thought_level: "high",
    preset: "standard",
  });
  expect(valuesOf(response, "mode")).toEqual([
    "read-only",
    "ask",
    "workspace-write",
    "danger-full-access",
    "plan",
  ]);
  expect(valuesOf(response, "preset")).toEqual(["standard", "ptc", "minimal", "cordis"]);
  expect(response.modes.availableModes.map(({ id }) => id)).toEqual(valuesOf(response, "mode"));
  expect(response.models.availableModels.map(({ modelId }) => modelId)).toEqual(
    valuesOf(response, "model"),
  );
});

test("the model and thought level reach the provider, and change no default", async () => {
  const session = await rig.session();
  await requestFor(session);
  await session.set("thought_level", "max");
  await session.request("session/set_model", { modelId: "deepseek-official/deepseek-v4-pro" });
  expect(await requestFor(session)).toMatchObject({
    model: "deepseek-v4-pro",
    output_config: { effort: "max" },
  });
  expect(currentValues(session.updatesOf("config_option_update").at(-1))).toMatchObject({
    model: "deepseek-official/deepseek-v4-pro",
    thought_level: "max",
  });
  expect(await requestFor(await rig.session())).toMatchObject({
    model: "deepseek-flash",
    output_config: { effort: "high" },
  });
});

test("set_mode and the older option id move the same picker", async () => {
  const session = await rig.session();
  await session.request("session/set_mode", { modeId: "ask" });
  await expect
    .poll(() => session.updatesOf("config_option_update").map(currentValues))
    .toMatchObject([{ mode: "ask" }]);
  expect(currentValues(await session.set("permission", "read-only")).mode).toBe("read-only");
});

test.each([
  ["mode", "yolo", /Pick one of: read-only, ask/],
  ["model", "gpt-9", /Pick one of: deepseek-official\/deepseek-flash/],
  ["thought_level", "extreme", /Pick one of: off, low, high, max/],
  ["preset", "nothing", /Pick one of: standard, ptc/],
  ["colour", "red", /Pick one of: mode, model/],
])("an unknown %s is refused, with the choices", async (id, value, message) => {
  const session = await rig.session();
  await expect(session.set(id, value)).rejects.toMatchObject({
    code: -32602,
    message: expect.stringMatching(message),
  });
  expect(currentValues(await session.set("preset", "standard"))).toEqual(
    currentValues(session.response),
  );
});

test("the preset can change until the first turn, even after a command", async () => {
  const session = await rig.session();
  await session.prompt("/permission");
  expect(valuesOf(await session.set("preset", "minimal"), "mode")).not.toContain("plan");
  await session.set("preset", "ptc");
  expect((await requestFor(session)).tools.map(({ name }) => name)).toEqual(["run_code"]);
  expect(currentValues(session.updatesOf("config_option_update").at(-1))).not.toHaveProperty(
    "preset",
  );
  await expect(session.set("preset", "standard")).rejects.toMatchObject({
    data: { code: "mode_locked" },
  });
});

test("a launcher's variables set its own sessions' defaults, and nobody else's", async () => {
  const env = {
    DSH_ACP_PRESET: "code",
    DSH_ACP_PROVIDER: "deepseek-official",
    DSH_ACP_MODEL: "deepseek-v4-pro",
    DSH_PERMISSION_MODE: "read-only",
  };
  const [set, unset] = [await rig.session({ env }), await rig.session()];
  expect(currentValues(set.response)).toMatchObject({
    preset: "ptc",
    model: "deepseek-official/deepseek-v4-pro",
    mode: "read-only",
  });
  expect(currentValues(unset.response)).toMatchObject({
    preset: "standard",
    model: "deepseek-official/deepseek-flash",
    mode: "workspace-write",
  });
});

test.each([
  [{ DSH_ACP_PRESET: "nothing" }, /no preset "nothing"/],
  [{ DSH_ACP_PROVIDER: "nobody" }, /no provider "nobody"/],
  [{ DSH_ACP_MODEL: "gpt-9" }, /no model "gpt-9"/],
])("a wrong variable fails session/new with the choices: %o", async (env, message) => {
  await expect(rig.session({ env })).rejects.toThrow(message);
});

test("the providers, default model and presets of dsh's web page are there, and its file is untouched", async () => {
  const file = "profiles/web/cordis.patch.yml";
  const web = await privateRig({ env: { LOCAL_API_KEY: "sk-local" } });
  const patch = `\ufeff# Saved by the page\r
- id: llm-pi-ai\r
  config:\r
    providers:\r
      local: { api: anthropic-messages, baseURL: "${web.model.env.DEEPSEEK_BASE_URL}", apiKeyEnv: LOCAL_API_KEY, models: [{ id: llama }] }\r
- { id: agent-default-model, config: { provider: local, model: llama } }\r
- { id: agent-preset-registry, config: { default: standard, selectedDefault: reader } }\r
- insert:\r
    - id: preset-reader\r
      name: "@deepseek-ai/dsh-agent-preset"\r
      config: { id: reader, name: 读者, plugins: [{ id: fs, name: "@deepseek-ai/dsh-tool-fs" }] }\r
`;
  web.writeHomeFiles({ [file]: patch });
  const session = await (await web.connect()).newSession({ cwd: scratchFolder() });

  expect(currentValues(session.response)).toMatchObject({ model: "local/llama", preset: "reader" });
  expect(valuesOf(session.response, "model")).toEqual(
    expect.arrayContaining(["local/llama", "deepseek-official/deepseek-flash"]),
  );
  const request = await requestFor(session, web);
  expect(request).toMatchObject({ model: "llama", apiKey: "sk-local" });
  expect(request.tools.map(({ name }) => name)).not.toContain("bash");
  expect(readFileSync(join(web.dshHome, file), "utf8")).toBe(patch);
});
