// Scripted replies that call dsh's tools.
export const call = (name, input, id) => ({ calls: [{ name, input, id }] });

export const bash = (command, more = {}) =>
  call("bash", { description: "Run it", command, ...more });
export const read = (file_path) => call("read", { file_path });
export const write = (file_path, content, more = {}) =>
  call("write", { file_path, content, ...more });
export const edit = (file_path, old_string, new_string, more = {}) =>
  call("edit", { file_path, old_string, new_string, ...more });
export const subagent = (description, prompt) => call("subagent", { description, prompt });

/** Arguments that ask for more than the sandbox allows. */
export const ESCALATION = {
  sandbox_permissions: "danger-full-access",
  justification: "It lives outside.",
};

export const PNG =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";

/** Everything that the model was sent in one request, as text. */
export const sentIn = (request) => JSON.stringify(request.messages);
