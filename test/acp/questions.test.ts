import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { modeName } from "../../src/core/policy/modes.ts";
import { call, sentIn, write } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";

const rig = await sharedRig();
const options = (...labels) => labels.map((label) => ({ label, description: `Use ${label}` }));
const DATABASE = { id: "db", question: "Which database?", options: options("SQLite", "Postgres") };
const FEATURES = {
  id: "features",
  question: "Which features?",
  options: options("Auth", "Mail"),
  multi_select: true,
};
const NAME = { id: "name", question: "What is it called?" };
const ask = (...questions) => call("ask_user_question", { questions });
const answersIn = (card) => JSON.parse(card.rawOutput.output).answers;

async function withForms(...responses) {
  const session = await rig.session({ capabilities: ["forms"] });
  session.client.handlers["elicitation/create"] = () => responses.shift();
  return session;
}
const accept = (content) => ({ action: "accept", content });

test("questions are one form, tied to their card", async () => {
  const session = await withForms(
    accept({
      answer_1: "SQLite",
      answer_2: ["Mail", "Invented"],
      other_2: "Search",
      answer_3: "Atlas",
    }),
  );
  await session.prompt(rig.cue(ask(DATABASE, FEATURES, NAME)));

  expect(session.client.requestsOf("elicitation/create")).toMatchObject([
    {
      toolCallId: session.cards[0].toolCallId,
      requestedSchema: {
        required: ["answer_3"],
        properties: {
          answer_1: { type: "string", oneOf: [{ const: "SQLite" }, { const: "Postgres" }] },
          other_1: { title: "Other" },
          answer_2: { type: "array", items: { anyOf: [{ const: "Auth" }, { const: "Mail" }] } },
          answer_3: { type: "string", description: NAME.question },
        },
      },
    },
  ]);
  expect(answersIn(session.cards[0])).toEqual([
    { id: "db", selected: ["SQLite"] },
    { id: "features", selected: ["Mail"], custom: "Search" },
    { id: "name", selected: [], custom: "Atlas" },
  ]);
});

test("Other replaces a single choice, and a declined form fails the call", async () => {
  const session = await withForms(accept({ answer_1: "SQLite", other_1: "DuckDB" }), {
    action: "decline",
  });
  await session.prompt(rig.cue(ask(DATABASE), ask(DATABASE)));
  expect(answersIn(session.cards[0])).toEqual([{ id: "db", selected: [], custom: "DuckDB" }]);
  expect(session.cards[1].status).toBe("failed");
});

test.each([
  ["has no forms", []],
  ["declared forms and lacks the method", ["forms"]],
])("a client that %s gets a single choice as permission options", async (_, capabilities) => {
  const session = await rig.session({ capabilities });
  session.answerWith("option_2");
  await session.prompt(rig.cue(ask(DATABASE)));
  const [{ toolCall, options: offered }] = session.permissionRequests;
  expect(toolCall).toMatchObject({
    toolCallId: session.cards[0].toolCallId,
    title: DATABASE.question,
  });
  expect(offered.slice(0, 2).map(({ name }) => name)).toEqual(["SQLite", "Postgres"]);
  expect(answersIn(session.cards[0])).toEqual([{ id: "db", selected: ["Postgres"] }]);
});

test.each([FEATURES, NAME])(
  "what such a client cannot answer fails at once: $id",
  async (question) => {
    const session = await rig.session();
    const script = rig.model.script([ask(DATABASE, question), { text: "Then tell me." }]);
    await session.prompt(script.cue);
    expect(session.permissionRequests).toEqual([]);
    expect(session.cards[0].status).toBe("failed");
    expect(sentIn(script.requests[1])).toContain("only single-choice questions");
  },
);

const PLAN = "# Add a file\n\nWrite a.txt.";
const review = call("exit_plan_mode", { plan: PLAN });

test("plan review takes feedback, then approval, which brings the earlier mode back", async () => {
  const session = await withForms(
    accept({ other_1: "Call it b.txt" }),
    accept({ answer_1: "Approve" }),
  );
  await session.set("mode", "ask");
  await session.set("mode", "plan");
  session.answerWith("allow_once");
  const script = rig.model.script([review, review, write("b.txt", "1")]);
  await session.prompt(script.cue);

  expect(session.client.requestsOf("elicitation/create")[0].message).toContain(PLAN);
  expect(sentIn(script.requests[1])).toContain("Call it b.txt");
  expect(session.updatesOf("current_mode_update").at(-1).currentModeId).toBe("ask");
  expect(session.permissionRequests).toHaveLength(1);
  expect(session.read("b.txt")).toBe("1");
});

test("without forms, declining a plan ends the turn so that feedback can be typed", async () => {
  const session = await rig.session();
  await session.set("mode", "plan");
  session.answerWith("dismiss", "option_1");
  expect(await session.prompt(rig.cue(review, write("a.txt", "1")))).toMatchObject({
    stopReason: "end_turn",
  });
  expect(textIn(session.permissionRequests[0].toolCall)).toContain(PLAN);
  expect(session.cards).toHaveLength(1);

  await session.prompt(rig.cue(review, write("a.txt", "1")));
  expect(existsSync(session.path("a.txt"))).toBe(true);
});

test("approving a plan offers the mode to go on in, as options or in the form", async () => {
  const session = await rig.session();
  await session.set("mode", "plan");
  session.answerWith("option_2", "allow_once");
  await session.prompt(rig.cue(review, write("a.txt", "1")));
  const [plan, edit] = session.permissionRequests;
  expect(plan.options.map(({ name }) => name)).toEqual([
    ...["workspace-write", "ask", "danger-full-access"].map(
      (id) => `Approve. Mode: ${modeName(id)}`,
    ),
    "Keep planning, and type feedback",
  ]);
  expect(edit.toolCall.title).toBe("Write a.txt");
  expect(session.updatesOf("current_mode_update").at(-1).currentModeId).toBe("ask");

  const mode = "danger-full-access";
  const inForms = await withForms(
    accept({ other_1: "Not yet", mode }),
    accept({ answer_1: "Approve", mode }),
  );
  await inForms.set("mode", "plan");
  await inForms.prompt(rig.cue(review, write("early.txt", "1"), review, write("b.txt", "1")));
  expect(existsSync(inForms.path("early.txt"))).toBe(false);
  expect(inForms.read("b.txt")).toBe("1");
  expect(inForms.updatesOf("current_mode_update").at(-1).currentModeId).toBe(mode);
});
