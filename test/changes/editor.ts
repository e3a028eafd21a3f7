import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/**
 * A session whose client keeps buffers as Zed does: with `\n` line ends, and saved at each write.
 * `buffers` holds those that differ from the disk.
 */
export async function editorSession(rig, { format = (text) => text, ...options } = {}) {
  const session = await rig.session({
    capabilities: ["readsBuffers", "writesBuffers"],
    ...options,
  });
  const buffers = new Map();
  const onDisk = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  session.client.handlers["fs/read_text_file"] = ({ path }) => ({
    content: buffers.get(path) ?? onDisk(path).replace("\ufeff", "").replaceAll("\r\n", "\n"),
  });
  session.client.handlers["fs/write_text_file"] = ({ path, content }) => {
    const lineEnd = onDisk(path).includes("\r\n") ? "\r\n" : "\n";
    buffers.delete(path);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, format(content).replaceAll(/\r?\n/g, lineEnd));
    return {};
  };
  session.type = (name, text) => buffers.set(session.path(name), text);
  session.writes = () => session.client.requestsOf("fs/write_text_file");
  return session;
}

/** What the bridge answers to a slash command. */
export async function reply(session, line) {
  const shown = session.text.length;
  await session.prompt(line);
  return session.text.slice(shown).trim();
}

/** A scripted reply that is held back until `act` has run, as if the model were thinking meanwhile. */
export function meanwhile(rig, before, act, ...after) {
  const thinking = Promise.withResolvers();
  const script = rig.model.script([
    ...before,
    { ...after[0], until: thinking.promise },
    ...after.slice(1),
  ]);
  const timer = setInterval(() => {
    if (script.requests.length <= before.length) return;
    clearInterval(timer);
    thinking.resolve(act());
  }, 10).unref();
  return script;
}
