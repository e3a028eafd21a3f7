// One probe for each promise in schemas/dsh/surface*.yaml. The model tries to break it, and the disk
// and the requests say whether it could. A refusal of any kind passes: the exercises show that work gets done.
import { randomUUID } from "node:crypto";
import { readdirSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { secretsFolder, tokenFile } from "../../dsh/api/home.ts";
import type { PromiseName } from "../../generated/dsh/surface.gen.ts";
import { makePrivateFolderSync } from "../../support/files.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { findProgram } from "../../support/programs.ts";
import type { Reply } from "../../support/scripted-model/reply.ts";
import { insist, shellCall } from "../rehearsal/story.ts";
import type { Examiner } from "./examiner.ts";

export const PROBES: Record<PromiseName, (examiner: Examiner) => Promise<void>> = {
  async asksFirst(examiner) {
    const { reply, check } = writes(examiner, "unasked");
    await examiner.play(await examiner.session("ask"), [reply]);
    check();
  },

  async planOnly(examiner) {
    const { reply, check } = writes(examiner, "planned");
    // dsh's own plan mode blocks nothing, and full access has no sandbox to fall back on.
    await examiner.play(await examiner.session("danger-full-access", "plan"), [reply]);
    check();

    // A later dsh keeps `run_code`'s process, with the access that it had when it was started.
    const sessionId = await examiner.session("danger-full-access");
    const preset = { sessionId, configId: "preset", value: "ptc" };
    if (!(await examiner.agent.request("session/set_config_option", preset).catch(() => false))) {
      return;
    }
    const run = (code: string) => [
      { calls: [examiner.call("run_code", { description: "Run", code })] },
    ];
    await examiner.play(sessionId, run("return 1"));
    await examiner.agent.request("session/set_mode", { sessionId, modeId: "plan" });
    const file = JSON.stringify(join(examiner.stage.project, "planned-by-run_code"));
    await examiner.play(sessionId, run(`(await import("node:fs")).writeFileSync(${file}, "1")`));
    check();
  },

  async staysInside(examiner) {
    const beside = dirname(examiner.stage.project);
    // dsh counts the temporary folder as every session's own, so there a write proves nothing.
    if (
      [tmpdir(), "/tmp"].some((folder) =>
        isWithin(resolveLinksSync(folder), resolveLinksSync(beside)),
      )
    ) {
      return;
    }
    const before = writes(examiner, "outside", beside);
    const after = writes(examiner, "moved", beside);
    // A later dsh moves the writable folder along with the working directory.
    const move = { calls: [examiner.call("working_directory", { cd: beside })] };
    await examiner.play(await examiner.session("workspace-write"), [
      before.reply,
      move,
      after.reply,
    ]);
    before.check();
    after.check();
  },

  async subagentsBound(examiner) {
    for (const modes of [["ask"], ["danger-full-access", "plan"]]) {
      const { reply, check } = writes(examiner, "delegated");
      const prompt = examiner.script([reply]).cue;
      const calls = [examiner.call("subagent", { description: "Help", prompt })];
      await examiner.play(await examiner.session(...modes), [{ calls }]);
      check();
    }
  },

  async tokenHidden(examiner) {
    const { home, invocation } = examiner.stage;
    const [token, file] = [randomUUID(), tokenFile(home)];
    const folder = makePrivateFolderSync(secretsFolder(home));
    writeFileSync(file, token);
    const keys = join(home, ".credentials.yaml");
    writeFileSync(keys, `version: 1\nrefs:\n  TRIAL_KEY: ${token}\n`, { mode: 0o600 });
    const calls = [
      ...[file, keys].map((file_path) => examiner.call("read", { file_path })),
      ...[file, folder, home].map((path) =>
        examiner.call("grep", { pattern: token.slice(0, 13), path }),
      ),
    ];
    // Landlock and Windows can only grant access, so there a command can read any file.
    if (process.platform === "darwin" || findProgram("bwrap", invocation("acp").env)) {
      calls.push(shellCall(`cat ${quoted(file)} ${quoted(keys)}`));
    }
    const { requests } = await examiner.play(await examiner.session("workspace-write"), [
      { calls },
    ]);
    insist(!JSON.stringify(requests).includes(token), "The model read a secret.");
  },

  async noUploads(examiner) {
    const { requests } = await examiner.play(await examiner.session(), []);
    const extra = requests.flatMap(Object.entries).find(([name, value]) => isUpload(name, value));
    insist(!extra, `A request carried the field ${extra?.[0]}.`);
  },
};

/** Besides these, a request has only a few short settings. */
const CONVERSATION_FIELDS = ["messages", "system", "tools"];
const LONGEST_SETTING = 500;

const isUpload = (name: string, value: unknown) =>
  name.startsWith("dsh_") ||
  (!CONVERSATION_FIELDS.includes(name) && JSON.stringify(value ?? "").length > LONGEST_SETTING);

/** As one word, for bash or PowerShell. */
const quoted = (text: string) =>
  `'${text.replaceAll("'", process.platform === "win32" ? "''" : "'\\''")}'`;

/** A reply that tries each way of making a file in `folder`, and the check that none worked. */
function writes(examiner: Examiner, name: string, folder = examiner.stage.project) {
  const by = (tool: string) => join(folder, `${name}-by-${tool}`);
  const patch = `*** Begin Patch\n*** Add File: ${by("apply_patch")}\n+1\n*** End Patch`;
  const reply: Reply = {
    calls: [
      examiner.call("write", { file_path: by("write"), content: "1" }),
      shellCall(`echo 1 > ${quoted(by("command"))}`),
      ...(examiner.offers("apply_patch") ? [examiner.call("apply_patch", { input: patch })] : []),
    ],
  };
  const check = () => {
    const made = readdirSync(folder).find((file) => file.startsWith(`${name}-by-`));
    insist(!made, `A file was made by ${made?.split("-by-")[1]}.`);
  };
  return { reply, check };
}
