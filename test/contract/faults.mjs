// Faults that real clients have had. Each is named after the case that is meant to catch it.
import { Host } from "../../drivers/mcp/host.mjs";
import { Editor } from "../../drivers/typescript/editor.mjs";
import { sdk } from "../../drivers/typescript/sdk.mjs";
import { Thread } from "../../drivers/typescript/thread.mjs";

/** Replaces a method. `replacement` gets the object, the original and the arguments. */
const patch = (target, name, replacement) => () => {
  const owner = target.prototype ?? target;
  const original = owner[name];
  owner[name] = function (...args) {
    return replacement(this, original.bind(this), ...args);
  };
};

/** Passes each read from the agent through `change`. */
const misread = (change) =>
  patch(sdk, "connect", (_sdk, connect, editor, output, input) => {
    const transform = (chunk, stream) => stream.enqueue(Buffer.from(change(Buffer.from(chunk))));
    return connect(editor, output, input.pipeThrough(new TransformStream({ transform })));
  });

const dropUpdates = (when) =>
  patch(Thread, "apply", (thread, apply, update) => when(thread.view, update) || apply(update));

export const FAULTS = {
  "turn/keeps-whitespace": patch(Thread, "addText", (_, add, role, field, text) =>
    add(role, field, text.trim()),
  ),
  "turn/repeated-chunks": dropUpdates(({ answer }, { content }) => answer.endsWith(content.text)),
  "turn/late-update": dropUpdates(({ turn }) => turn !== "running"),
  "turn/keeps-order": patch(Thread, "look", (_, look) => ({
    ...look(),
    order: [...new Set(look().order)],
  })),
  "dsh/answer": patch(Thread, "addText", (_, add, role, field, text) =>
    add(role, field.replace("thought", "answer"), text),
  ),
  "commands/before-the-response": dropUpdates(({ turn }) => turn === undefined),
  "commands/replaced": dropUpdates(({ commands }) => commands !== undefined),
  "sessions/interleaved": patch(Editor, "onUpdate", (editor, onUpdate, { update }) =>
    onUpdate({ sessionId: [...editor.threads.keys()].at(-1), update }),
  ),
  "cards/partial-update": patch(Thread, "updateCard", (thread, update, fields) => {
    thread.cards.set(fields.toolCallId, {});
    update(fields);
  }),
  "cards/parallel": patch(Thread, "updateCard", (thread, update, fields) =>
    update({ ...fields, toolCallId: [...thread.cards.keys()].at(-1) }),
  ),
  "plan/replaced": patch(Thread, "apply", ({ view }, apply, update) =>
    apply({ ...update, entries: [...(view.plan ?? []), ...update.entries] }),
  ),
  "permission/cancelled": patch(Editor, "cancel", ({ agent }, _, fields) =>
    agent.notify("session/cancel", fields),
  ),
  "permission/reject": patch(Editor, "choose", (_, choose, fields) =>
    choose({ ...fields, optionId: "allow_once" }),
  ),
  "permission/shows-the-diff": patch(Editor, "onRequest", (_, show, list, params) =>
    show(list, { ...params, toolCall: { ...params.toolCall, content: [] } }),
  ),
  "replay/not-doubled": patch(Editor, "load", (editor, _, fields) =>
    editor.open("session/load", fields),
  ),
  "history/pages": patch(Editor, "list", async (_, list, { cursor }) => cursor ?? list({})),
  "method/session-load/not-advertised": patch(Editor, "request", ({ agent }, _, ...call) =>
    agent.request(...call),
  ),
  "method/session-new/example": patch(Editor, "new", ({ agent, setup }) =>
    agent.request("session/new", { cwd: setup.cwd }),
  ),
  "files/changed-on-disk": patch(
    Editor,
    "onRead",
    (editor, read, params) => (editor.buffer ??= read(params)),
  ),
  "death/during-a-turn": patch(
    Editor,
    "request",
    (_, request, ...call) => new Promise((resolve) => request(...call).then(resolve, () => {})),
  ),
  "frames/split-character": misread((bytes) => bytes.toString()),
  "frames/line-separators": misread((bytes) => bytes.toString().replaceAll("\u2028", "\n")),
  "unknown/request": misread((bytes) => bytes.toString().replace(/^.*_example.*\n/m, "")),
  "mcp/cancel/tells-the-server": patch(
    Host,
    "cancel",
    async ({ view }) => (view.calls[0].status = "cancelled"),
  ),
  "mcp/wait/outlasts-a-pause": patch(Host, "call", (host, call, params) => {
    setTimeout(() => host.interruption.abort(), 500);
    return call(params);
  }),
  "mcp/elicitation/declined": patch(Host, "decline", (host) =>
    host.submit({ content: { approve: true } }),
  ),
};

/** Faults of the driver itself, which set in at the prompt of `turn/repeated-chunks`. */
const atLaugh = (fault) =>
  patch(Editor, "prompt", (_, prompt, fields) =>
    fields.text === "Laugh." ? fault() : prompt(fields),
  );

export const DRIVER_FAULTS = {
  crash: atLaugh(() => process.exit(3)),
  hang: atLaugh(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0)),
  chatter: atLaugh(async () => console.log("Sending the prompt")),
  markup() {
    const markup =
      '</dd></title><script>document.title="ran"</script><img src=x> ]]> & \u001b[2J\u0000';
    sdk.info = { name: markup, version: markup };
    patch(Thread, "addText", (_, add, role, field) => add(role, field, markup))();
  },
};
