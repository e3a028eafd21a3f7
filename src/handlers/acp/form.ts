import type { Answer, Question } from "../../core/run/client.ts";
import type {
  ElicitationPropertySchema,
  ElicitationSchema,
} from "../../generated/acp/types.gen.ts";
import type { Choice } from "../../generated/events.gen.ts";

// The model picks the questions' ids, and they need not be unique or safe as keys.
const answerKey = (index: number) => `answer_${index + 1}`;
const otherKey = (index: number) => `other_${index + 1}`;

/** A question with options also takes an answer of the user's own, so neither field is required. `modes` are for a plan. */
export function formOf(
  questions: Question[],
  modes: Choice[],
): {
  message: string;
  requestedSchema: ElicitationSchema;
} {
  const only = questions.length === 1 ? questions[0] : undefined;
  const properties: Record<string, ElicitationPropertySchema> = {};
  const required: string[] = [];
  questions.forEach((question, i) => {
    const { header, options = [], multiSelect, intent } = question;
    const labels = only
      ? { title: header ?? "Answer" }
      : { title: header ?? `Question ${i + 1}`, description: fullText(question) };
    const choices = options.map(({ label, description }) => ({
      const: label,
      title: label,
      description,
    }));
    if (choices.length === 0) {
      properties[answerKey(i)] = { type: "string", ...labels };
      required.push(answerKey(i));
      return;
    }
    properties[answerKey(i)] = multiSelect
      ? { type: "array", items: { anyOf: choices }, ...labels }
      : { type: "string", oneOf: choices, ...labels };
    properties[otherKey(i)] = intent?.approve
      ? { type: "string", title: "Feedback", description: "Sends the plan back with your notes." }
      : { type: "string", title: "Other", description: "An answer that is not listed." };
  });
  if (modes[0]) {
    const oneOf = modes.map(({ value, name, description }) => ({
      const: value,
      title: name,
      description,
    }));
    properties.mode = {
      type: "string",
      title: "Mode for the work",
      oneOf,
      default: modes[0].value,
    };
  }
  return {
    message: only ? fullText(only) : `dsh has ${questions.length} questions.`,
    requestedSchema: { type: "object", properties, required },
  };
}

const fullText = ({ question, detail }: Question): string =>
  detail ? `${question}\n\n${detail}` : question;

/** In a single choice, the user's own words replace the option. */
export function answersOf(questions: Question[], content: Record<string, unknown>): Answer[] {
  return questions.map(({ id, options = [], multiSelect }, i) => {
    const typed = content[options.length > 0 ? otherKey(i) : answerKey(i)];
    const custom = typeof typed === "string" ? typed.trim() : "";
    const picked: unknown[] = [content[answerKey(i)]].flat();
    const labels = options.map(({ label }) => label).filter((label) => picked.includes(label));
    const selected = multiSelect ? labels : labels.slice(0, custom ? 0 : 1);
    return custom ? { id, selected, custom } : { id, selected };
  });
}
