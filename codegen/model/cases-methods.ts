import {
  fill,
  isFields,
  patched,
  type Fields,
  type Step,
} from "../../src/commands/contract/steps.ts";
import { kebabCase } from "../lib/names.ts";
import { methods, type Method } from "./acp.ts";
import { usualResults, vocabulary, type Draft } from "./cases-vocabulary.ts";
import { loadErrors } from "./errors.ts";

const source = "schemas/acp/methods.yaml";
const idOf = (method: string, aspect: string) => `method/${kebabCase(method)}/${aspect}`;

export const methodCases = (): Draft[] =>
  methods.flatMap((row) => (row.side === "agent" ? callsOf(row) : requestsOf(row)));

/** The user does what sends the method. It succeeds, it fails, or the agent does not offer it. */
function callsOf({ method, examples, resultType, errors = [], advertises }: Method): Draft[] {
  const { params } = examples[0]!;
  // A new method has a case at once. A row in the vocabulary then gives its action a better name.
  const [name, action] = Object.entries(vocabulary.acp.actions).find(
    ([, row]) => row.case?.method === method,
  ) ?? [method, { fields: Object.keys(params), case: undefined }];
  const { rule = "acp/overview", from, before = [], after = [], ...expected } = { ...action.case };
  const fields = action.fields ?? [];
  const sent = Object.fromEntries(Object.entries(params).filter(([key]) => fields.includes(key)));
  const text = (params.prompt as Fields[] | undefined)?.[0]?.text;
  const variables = { ...sent, ...(text !== undefined && { text }) };

  const draft = (aspect: string, level: Draft["level"], summary: string, steps: Step[]): Draft => ({
    id: idOf(method, aspect),
    level,
    summary,
    rule,
    from,
    source,
    steps: fill(steps, variables),
  });
  const act: Step[] = [...before, { user: { do: name, ...variables } }];
  const call: Step[] = [...act, { client: method, with: { ...sent, ...expected.with } }];
  const drafts = [
    draft("example", "must", `The client calls \`${method}\` as the schema describes it.`, [
      ...call,
      ...(resultType ? [{ usual: expected.result ?? {} }] : []),
      ...after,
    ]),
  ];

  const error = errors.find((code) => !expected.harmless?.includes(code));
  if (error) {
    const { rpc: code, summary: message } = loadErrors()[error]!;
    drafts.push(
      draft("error", "should", `An error from \`${method}\` is shown with its message.`, [
        ...call,
        { fail: { code, message, data: { code: error } } },
        { shows: { error: { $has: message } } },
      ]),
    );
  }
  // These two advertise optional fields, not themselves.
  if (advertises && method !== "session/new" && method !== "session/prompt") {
    const bare = without(usualResults.acp.initialize!, advertises);
    const { connected = [], ready = [] } = vocabulary.acp.openings;
    const opening = [...connected.map((step) => (step.usual ? { reply: bare } : step)), ...ready];
    const summary = `The client does not call \`${method}\` on an agent that does not advertise it.`;
    const steps = [...opening, ...act, { never: method }];
    drafts.push({ ...draft("not-advertised", "must", summary, steps), from: "nothing" });
  }
  return drafts;
}

/** `value` without the leaves of `part`. */
function without(value: Fields, part: Fields): Fields {
  const changes = Object.entries(part).map(([key, inner]) => {
    const isBranch = isFields(inner) && Object.keys(inner).length > 0;
    return [key, isBranch ? without(value[key] as Fields, inner) : null];
  });
  return patched(value, Object.fromEntries(changes));
}

/** The agent sends the example, and the user gives the example's answer. */
function requestsOf({ method, examples, needs, resultType }: Method): Draft[] {
  // A file method needs a real file, which an example cannot name. See schemas/cases/acp/files.yaml.
  if (method.startsWith("fs/")) return [];
  return examples.map(({ params, result }, i) => {
    const call = params.toolCall as Fields | undefined;
    const toolCallId = call?.toolCallId ?? params.toolCallId;
    const card = { sessionUpdate: "tool_call", toolCallId, title: call?.title ?? "Ask a question" };
    const exchange: Step[] = resultType
      ? [{ ask: method, with: params }, ...answering(params, result!), { answer: { result } }]
      : [{ notify: method, with: params }, { say: "." }, { shows: { answer: { $has: "." } } }];
    return {
      id: idOf(method, i === 0 ? "example" : `example-${i + 1}`),
      level: needs ? "if-advertised" : "must",
      needs,
      summary: `The client handles \`${method}\` as the schema describes it.`,
      rule: "acp/overview#client",
      source,
      steps: [
        { prompt: "Go on." },
        ...(toolCallId ? [{ update: card }] : []),
        ...exchange,
        { end: "end_turn" },
      ],
    };
  });
}

function answering({ toolCall, message }: Fields, { outcome, content }: Fields): Step[] {
  if (isFields(toolCall) && isFields(outcome)) {
    const choice = { do: "choose", optionId: outcome.optionId };
    return [{ ready: { permissions: [{ title: toolCall.title }] } }, { user: choice }];
  }
  return content ? [{ ready: { form: { message } } }, { user: { do: "submit", content } }] : [];
}
