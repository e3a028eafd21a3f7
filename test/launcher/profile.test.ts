import { readdirSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { newMachine } from "./machine.ts";

const PROFILE = "dsh/profiles/dsh-bridge";

async function firstRequest(machine, options) {
  const script = machine.model.script([{ text: "Hi." }]);
  await (await machine.connect(options)).turn(script.cue);
  return script.requests[0];
}

test("a damaged profile is repaired, and what the user wrote is kept", async () => {
  const machine = await newMachine({ DSH_BRIDGE_SHARE: "false" });
  await (await machine.connect()).leave();
  const own = "\uFEFF# Mine\r\n- id: dsh-bridge\r\n  config: { model: deepseek-v4-pro }\r\n";
  machine.write(`${PROFILE}/cordis.patch.yml`, own);
  machine.write(`${PROFILE}/package.json`, '{"dsh": ');
  rmSync(machine.path(PROFILE, "node_modules"), { recursive: true });

  expect((await firstRequest(machine)).model).toBe("deepseek-v4-pro");
  expect(machine.read(`${PROFILE}/cordis.patch.yml`)).toBe(own);
  expect(readdirSync(machine.path(PROFILE))).toContainEqual(
    expect.stringMatching(/^package.json.damaged/),
  );
});

test("a bundle that the user added stays, and can override our layer", async () => {
  const machine = await newMachine();
  machine.write(
    `${PROFILE}/package.json`,
    JSON.stringify({ dsh: { profile: { bundles: ["mine"] } } }),
  );
  machine.write(
    `${PROFILE}/node_modules/mine/package.json`,
    JSON.stringify({ name: "mine", dsh: { bundle: { patch: "./p.yml" } } }),
  );
  machine.write(
    `${PROFILE}/node_modules/mine/p.yml`,
    "- { id: dsh-bridge, config: { model: deepseek-v4-pro } }",
  );
  expect((await firstRequest(machine)).model).toBe("deepseek-v4-pro");
});

test("a variable beats the profile's setting", async () => {
  const machine = await newMachine({ DSH_ACP_MODEL: "deepseek-flash" });
  machine.patchProfile([{ id: "dsh-bridge", config: { model: "deepseek-v4-pro" } }]);
  expect((await firstRequest(machine)).model).toBe("deepseek-flash");
});

test("the session log and the plugin list are uploaded only once the user turns them on", async () => {
  const machine = await newMachine();
  const uploads = async () =>
    Object.keys(await firstRequest(machine)).filter((field) => field.startsWith("dsh_"));
  expect(await uploads()).toEqual([]);
  machine.patchProfile([{ id: "session-log-deepseek", disabled: false }]);
  expect(await uploads()).toEqual(["dsh_session_log"]);
});

test("the provider, model and preset saved in dsh's web page apply, and its plugins do not", async () => {
  const machine = await newMachine({ LOCAL_API_KEY: "sk-local-provider" });
  const plugin = machine.write("web-only.mjs", "export const apply = () => process.exit(9);");
  machine.write(
    "dsh/profiles/desktop/cordis.patch.yml",
    "- { id: agent-preset-registry, config: { default: standard, selectedDefault: ptc } }",
  );
  machine.write(
    "dsh/profiles/web/cordis.patch.yml",
    `
- insert: [{ id: web-only, name: ${JSON.stringify(plugin)} }]
- id: llm-pi-ai
  config:
    providers:
      local:
        api: anthropic-messages
        apiKeyEnv: LOCAL_API_KEY
        baseURL: !!js process.env.DEEPSEEK_BASE_URL
        models: [{ id: &model "1.10" }]
- id: agent-default-model
  config: { provider: local, model: *model }
`,
  );
  const request = await firstRequest(machine);
  expect(request).toMatchObject({ model: "1.10", apiKey: "sk-local-provider" });
  expect(request.tools.map(({ name }) => name)).toEqual(["run_code"]);
});

test("each of dsh's presets runs a turn", async () => {
  const machine = await newMachine();
  const toolSets = new Set();
  for (const preset of ["standard", "ptc", "minimal", "cordis"]) {
    const { tools } = await firstRequest(machine, { env: { DSH_ACP_PRESET: preset } });
    toolSets.add(tools.map(({ name }) => name).join());
  }
  expect(toolSets.size).toBe(4);
});

test("a host writes the titles that dsh's page lists, and boots without reading those of other sessions", async () => {
  const machine = await newMachine({ DSH_BRIDGE_SHARE: "false" });
  const folder = "dsh/storages/session_projcache/sessions";
  const client = await machine.connect();
  const { sessionId } = await client.turn("Hello");
  await client.request("session/set_title", { sessionId, title: "Mine" });
  await client.leave();
  const [name] = readdirSync(machine.path(folder));
  const stored = JSON.parse(machine.read(`${folder}/${name}`));
  expect(stored.record.rows.title.val).toBe("Mine");

  // dsh moves a record like this aside as soon as it reads it.
  machine.write(`${folder}/${name}`, JSON.stringify({ ...stored, record: {} }));
  const again = await machine.connect();
  expect(readdirSync(machine.path(folder))).toEqual([name]);
  await again.load(sessionId);
  expect(again.updates).toContainEqual(expect.objectContaining({ sessionUpdate: "usage_update" }));
});
