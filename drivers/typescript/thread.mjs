const TEXTS = {
  user_message_chunk: ["user", "prompts"],
  agent_message_chunk: ["agent", "answer"],
  agent_thought_chunk: ["thought", "thought"],
};

const diffsIn = (content) => content?.filter(({ type }) => type === "diff");

/** What an editor would show of one session. */
export class Thread {
  view = { order: [], prompts: "", answer: "", thought: "", notices: [] };
  cards = new Map();
  plans = new Map();
  compactions = new Map();
  subagents = new Map();
  /** Open requests, each with the function that answers it. */
  permissions = [];
  forms = [];

  apply(update) {
    const { view } = this;
    const kind = update.sessionUpdate;
    if (kind in TEXTS) this.addText(...TEXTS[kind], update.content.text ?? "");
    else if (kind === "tool_call") this.openCard(update);
    else if (kind === "tool_call_update") this.updateCard(update);
    else if (kind === "plan") view.plan = update.entries;
    else if (kind === "plan_update") this.plans.set(update.plan.planId, update.plan.entries ?? []);
    else if (kind === "plan_removed") this.plans.delete(update.planId);
    else if (kind === "available_commands_update") {
      view.commands = update.availableCommands.map(({ name }) => name);
    } else if (kind === "current_mode_update") view.mode = update.currentModeId;
    else if (kind === "config_option_update") this.setPickers(update);
    else if (kind === "session_info_update" && update.title !== undefined) {
      view.title = update.title;
    } else if (kind === "usage_update") view.usage = update;
    else if (kind === "notice") view.notices.push(update.title);
    else if (kind === "compaction_update") this.compactions.set(update.compactionId, update.status);
    else if (kind === "subagent_update" && update.title) {
      this.subagents.set(update.sessionId, update.title);
    }
  }

  addText(role, field, text) {
    if (this.view.order.at(-1) !== role) this.view.order.push(role);
    this.view[field] += text;
  }

  openCard(call) {
    this.view.order.push("tool");
    this.cards.set(call.toolCallId, { status: "pending", terminal: "" });
    this.updateCard(call);
  }

  updateCard({ toolCallId, title, kind, status, locations, content, _meta }) {
    const card = this.cards.get(toolCallId);
    if (!card) return;
    const text = content?.map((item) => item.content?.text ?? "").join("");
    const exit = _meta?.terminal_exit?.exit_code ?? _meta?.terminal_exit?.signal;
    const fields = { title, kind, status, locations, text, diffs: diffsIn(content), exit };
    for (const [name, value] of Object.entries(fields)) card[name] = value ?? card[name];
    card.terminal += _meta?.terminal_output?.data ?? "";
  }

  setPickers({ modes, models, configOptions }) {
    if (modes) this.view.mode = modes.currentModeId;
    if (models) this.view.model = models.currentModelId;
    if (configOptions) {
      this.view.options = configOptions.map(({ id, currentValue }) => ({
        id,
        value: currentValue,
      }));
    }
  }

  look() {
    const form = this.forms[0]?.params;
    return {
      ...this.view,
      plan: this.view.plan ?? [...this.plans.values()].flat(),
      cards: [...this.cards.values()],
      compactions: [...this.compactions.values()],
      subagents: [...this.subagents.values()],
      permissions: this.permissions.map(({ params: { toolCall, options } }) => ({
        title: toolCall.title ?? this.cards.get(toolCall.toolCallId)?.title,
        options: options.map(({ name }) => name),
        diffs: diffsIn(toolCall.content),
      })),
      form: form && { message: form.message, fields: Object.keys(form.requestedSchema.properties) },
    };
  }
}
