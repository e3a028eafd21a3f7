const BLOCK = /^(?=## (?:User|Assistant)\b|\*\*Tool Call: )/m;
const CARD = /^\*\*Tool Call: (.*?)\*\*\nStatus: ([^\n]*)\n(.*)$/s;
const THOUGHT = /<thinking>\n(.*?)\n<\/thinking>/gs;

/** The view that Zed's Markdown of a thread stands for. */
export function viewOf(markdown) {
  const view = { order: [], prompts: "", answer: "", thought: "", cards: [] };
  const add = (role, field, text) => {
    if (!text.trim()) return;
    view.order.push(role);
    view[field] += text.trim();
  };
  for (const block of markdown.split(BLOCK)) {
    const [, title, status, text] = CARD.exec(block) ?? [];
    const body = block.slice(block.indexOf("\n"));
    if (title !== undefined) {
      const terminal = /^Terminal:\n```\n(.*?)```/ms.exec(text)?.[1];
      view.order.push("tool");
      view.cards.push({ title, status: status.toLowerCase().replaceAll(" ", "_"), text, terminal });
    } else if (block.startsWith("## User")) add("user", "prompts", body);
    else {
      for (const [, thought] of body.matchAll(THOUGHT)) add("thought", "thought", thought);
      add("agent", "answer", body.replace(THOUGHT, ""));
    }
  }
  return view;
}
