import { execFileSync } from "node:child_process";
import { bash } from "../support/calls.ts";
import { scratchFolder } from "../support/rig.ts";

export const GIT_IDENTITY = {
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

/** Runs a script as the user, outside any sandbox. */
export const asUser = (cwd, script) =>
  execFileSync("bash", ["-ec", script], {
    cwd,
    env: { PATH: process.env.PATH, HOME: scratchFolder(), ...GIT_IDENTITY },
    encoding: "utf8",
    stdio: "pipe",
  });

/** A repository with `files` in its one commit. */
export function repository(files = { "a.txt": "one\n" }) {
  const folder = scratchFolder(files);
  asUser(folder, "git init -qb main && git add -A && git commit -qm first");
  return folder;
}

/** A session in `cwd` whose user refuses everything. `play` gives what the model read after each call. */
export async function sessionIn(rig, cwd, { env, params, ...options } = {}) {
  const session = await rig.session({
    env: { ...GIT_IDENTITY, ...env },
    params: { cwd, ...params },
    ...options,
  });
  session.answerWith("reject_once");
  session.play = async (...steps) => {
    const script = rig.model.script([
      ...steps.map((step) => (typeof step === "string" ? bash(step) : step)),
      { text: "Done." },
    ]);
    await session.prompt(script.cue);
    return script.requests.slice(1).map(({ messages }) => {
      const since = messages.findLastIndex(({ role }) => role === "assistant");
      return JSON.stringify(messages.slice(since + 1));
    });
  };
  return session;
}

export const statuses = (session) => session.cards.map(({ status }) => status);
