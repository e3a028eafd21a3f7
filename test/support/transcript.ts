const ROLES = {
  user_message_chunk: "user",
  agent_message_chunk: "agent",
  agent_thought_chunk: "thought",
};

/** What an editor would show once it has applied these updates: messages and cards, in order. */
export function transcriptOf(updates) {
  const entries = [];
  const cards = new Map();
  for (const { sessionUpdate: kind, _meta, ...update } of updates) {
    const role = ROLES[kind];
    if (role) {
      const text = update.content.text ?? `[${update.content.type}]`;
      if (entries.at(-1)?.role === role) entries.at(-1).text += text;
      else entries.push({ role, text });
    } else if (kind === "tool_call") {
      if (cards.has(update.toolCallId)) {
        throw new Error(`The card ${update.toolCallId} was opened twice`);
      }
      cards.set(update.toolCallId, { role: "tool" });
      entries.push(cards.get(update.toolCallId));
    }
    if (!kind.startsWith("tool_call")) continue;

    const card = cards.get(update.toolCallId);
    if (!card) throw new Error(`The card ${update.toolCallId} was updated before it was opened`);
    Object.assign(card, update);
    if (_meta?.terminal_output) addOutput(card, _meta.terminal_output.data);
    if (_meta?.terminal_exit) {
      card.exit = { code: _meta.terminal_exit.exit_code, signal: _meta.terminal_exit.signal };
    }
  }
  return entries;
}

/** The dimmed first line of a terminal says what the command is for, and is kept as `caption`. */
function addOutput(card, data) {
  const [line = "", caption] = (!card.terminal && /^.\[0;2m# (.*?).\[0m\n/.exec(data)) || [];
  if (caption) card.caption = caption;
  if (data !== line) card.terminal = (card.terminal ?? "") + data.slice(line.length);
}

/** The text blocks of a card or a permission request's tool call. */
export const textIn = ({ content = [] }) =>
  content.flatMap((item) => item.content?.text ?? []).join("\n");
