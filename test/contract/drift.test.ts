// The scripted agent must say what the real bridge says. Here the client's half of a case is played against the bridge.
import { describe, expect, test } from "vitest";
import { CASES } from "../../src/commands/contract/catalogue.ts";
import { expand, fill } from "../../src/commands/contract/steps.ts";
import { STAGES } from "../../src/generated/contract/stages.gen.ts";
import { TOOL_LISTING } from "../../src/generated/mcp/listing.gen.ts";
import { bash } from "../support/calls.ts";
import { McpClient } from "../support/mcp-client.ts";
import { cardFor } from "../support/projection.ts";
import { sharedRig } from "../support/rig.ts";

/** These come at times of their own, not at a place in the conversation. */
const AMBIENT = /^(available_commands|usage|session_info|config_option|current_mode)_update$/;

const scriptedFrames = (steps) =>
  steps.flatMap(({ notify, ask, with: params, reply }) => {
    if (reply) return { result: reply };
    return (notify ?? ask) ? { method: notify ?? ask, params } : [];
  });

/** Without request ids, and without the token counts, which follow the model. */
const realFrames = (frames) =>
  frames
    .filter(({ params }) => !AMBIENT.test(params?.update?.sessionUpdate))
    .map(({ method, params, result: { usage: _usage, ...result } = {} }) =>
      method ? { method, params } : { result },
    );

describe("the real bridge sends the frames of", () => {
  test.for(CASES.filter(({ bridge }) => bridge))(
    "$id",
    async ({ bridge, needs, steps: written }) => {
      const rig = await sharedRig();
      const session = await rig.session({ capabilities: needs ? [needs] : [] });
      const { client } = session;
      if (bridge.mode) await session.set("mode", bridge.mode);
      const steps = fill(written.flatMap(expand), { session: session.id, cwd: session.cwd });
      const answers = steps.flatMap(({ answer }) => answer?.result ?? []);
      for (const { ask } of steps) if (ask) client.handlers[ask] = () => answers.shift();

      const start = client.frames.length;
      const turn = session.prompt(rig.cue(...bridge.model));
      const cancelAt = steps.findIndex((step) => step.client === "session/cancel");
      if (cancelAt >= 0) {
        await expect
          .poll(() => realFrames(client.frames.slice(start)))
          .toEqual(scriptedFrames(steps.slice(0, cancelAt)));
        session.cancel();
      }
      await turn;
      expect(realFrames(client.frames.slice(start))).toEqual(scriptedFrames(steps));
    },
  );
});

test("the opening of every case offers what the real bridge offers", async () => {
  const session = await (await sharedRig()).session();
  const { agentInfo: _name, ...hello } = STAGES.acp.usual.initialize;
  expect(session.client.initialized).toMatchObject(hello);
  expect(session.client.initialized.agentCapabilities).toEqual(hello.agentCapabilities);

  const { modes, models, configOptions } = STAGES.acp.usual["session/new"];
  const among = (items, ...keys) =>
    expect.arrayContaining(
      items.map((item) =>
        expect.objectContaining(Object.fromEntries(keys.map((key) => [key, item[key]]))),
      ),
    );
  expect(session.response).toMatchObject({
    modes: { ...modes, availableModes: among(modes.availableModes, "id") },
    models: { ...models, availableModels: among(models.availableModels, "modelId") },
    configOptions: among(configOptions, "id", "name", "category", "type", "currentValue"),
  });
});

test("each tool's case opens the card that the bridge opens", () => {
  const cases = CASES.filter(({ id }) => id.startsWith("tool/"));
  expect(cases.length).toBeGreaterThan(30);
  for (const { steps } of cases) {
    const { update } = steps.find((step) => step.update);
    expect(cardFor(update.name, update.rawInput)).toMatchObject(update);
  }
});

describe("the real MCP server", () => {
  const stepsOf = (id) =>
    fill(CASES.find((row) => row.id === id).steps.flatMap(expand), { session: "nobody" });
  const connect = async (options) =>
    McpClient.connect(await sharedRig(), { era: "legacy", ...options });

  test("offers what the scripted one offers", async () => {
    const { sdk } = await connect();
    expect(sdk.getServerCapabilities()).toEqual(STAGES.mcp.usual.initialize.capabilities);
    expect((await sdk.listTools()).tools).toEqual(TOOL_LISTING);
  });

  test("gives a tool error in the same form, whatever its words", async () => {
    const [, { with: call }, { reply }] = stepsOf("mcp/result/tool-error");
    const withoutWords = ({ content: [{ text, ...block }, ...more], ...result }) => [
      result,
      block,
      more,
      { ...JSON.parse(text), message: "" },
    ];
    expect(withoutWords(await (await connect()).sdk.callTool(call))).toEqual(withoutWords(reply));
  });

  test("asks for approval with the same form", async () => {
    const steps = stepsOf("mcp/elicitation/declined");
    const client = await connect({
      onForm: () => steps.find(({ answer }) => answer).answer.result,
    });
    const session = await client.session({ permission: "ask" });
    await session.send((await sharedRig()).cue(bash("npm install")), { wait: true });
    const forms = client.forms.map((form) => ({
      ...form,
      message: form.message.replace(session.cwd, "/project"),
    }));
    expect(forms).toEqual([steps.find(({ ask }) => ask).with]);
  });
});
