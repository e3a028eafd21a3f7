import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, ESCALATION, read, write } from "../support/calls.ts";
import { afterTest } from "../support/checks.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { textIn } from "../support/transcript.ts";
import { sessionIn, statuses } from "./project.ts";

const rig = await sharedRig();

test("an extra folder cannot be swapped for a link, now or at the next load", async () => {
  const base = scratchFolder({ "work/pkg/gen/a": "", "target/a": "" });
  const params = { additionalDirectories: [`${base}/work/pkg/gen`] };
  const session = await sessionIn(rig, `${base}/work`, { params });
  const attempts = ["touch pkg/gen/planted", write("pkg/gen/planted", "")];
  await session.play("mv pkg old && mkdir pkg && ln -s ../../target pkg/gen", ...attempts);
  const later = await sessionIn(rig, `${base}/work`, { params });
  await later.play(...attempts);

  expect([statuses(session), statuses(later)]).toEqual([
    ["completed", "failed", "failed"],
    ["failed", "failed"],
  ]);
  expect(existsSync(`${base}/target/planted`)).toBe(false);
});

test("commands still run once an extra folder has been deleted", async () => {
  const extra = scratchFolder();
  const session = await sessionIn(rig, scratchFolder(), {
    params: { additionalDirectories: [extra] },
  });
  await session.play(`touch ${extra}/a`);
  rmSync(extra, { recursive: true });
  await session.play("touch a");
  expect(statuses(session)).toEqual(["completed", "completed"]);
});

test("commands and file tools see the same temporary files, and the user's", async () => {
  const temp = mkdtempSync("/tmp/dsh-bridge-test-");
  afterTest(() => rmSync(temp, { recursive: true }));
  writeFileSync(`${temp}/attached`, "from the user\n");
  const session = await sessionIn(rig, scratchFolder());
  const [, seen, , all] = await session.play(
    `echo from a command > ${temp}/made`,
    read(`${temp}/made`),
    write(`${temp}/written`, "from a tool\n"),
    `cat ${temp}/*`,
  );
  expect(seen).toContain("from a command");
  expect(all).toContain("from the user\\nfrom a command\\nfrom a tool");
});

test("a setting adds writable folders, which need not exist", async () => {
  const [first, second] = [`${scratchFolder()}/new`, scratchFolder()];
  const args = ["acp", "--writable-folder", first, "--writable-folder", second];
  const session = await sessionIn(rig, scratchFolder(), { args });
  await session.play(`touch ${first}/a`, write(`${second}/b`, ""));
  expect([`${first}/a`, `${second}/b`].map(existsSync)).toEqual([true, true]);
});

test("a stopped command is reported, and its retry is offered the one folder that it lacked", async () => {
  const [needed, other] = [scratchFolder(), scratchFolder()];
  const command = `echo x >> ${needed}/log && touch ${other}/planted`;
  const session = await sessionIn(rig, scratchFolder());
  session.answerWith("allow_once");
  const [told] = await session.play(command, bash(command, ESCALATION));

  expect(told).toContain(`asked for ${needed} alone`);
  expect(session.text).toMatch(/The sandbox stopped a command.*\/log/s);
  const [{ toolCall, options }] = session.permissionRequests;
  expect(textIn(toolCall)).toContain(`Asks to write in \`${needed}\``);
  expect(options.map(({ optionId }) => optionId)).toEqual([
    "allow_once",
    "allow_always",
    "allow_in_project",
    "allow_full_access",
    "reject_once",
  ]);
  expect(readFileSync(`${needed}/log`, "utf8")).toBe("x\n");
  expect(existsSync(`${other}/planted`)).toBe(false);

  session.answerWith("allow_always");
  await session.play(bash(command, ESCALATION), `touch ${needed}/later ${other}/later`);
  expect(textIn(session.permissionRequests[1].toolCall)).toContain(other);
  expect(statuses(session).slice(2)).toEqual(["completed", "completed"]);
});

test("a tool's new folder in the home is offered, and never the home itself", async () => {
  const session = await sessionIn(rig, scratchFolder());
  session.answerWith("allow_once");
  const [folder, file] = ["mkdir -p ~/.some-tool/cache", "touch ~/.some-file"];
  await session.play(folder, bash(folder, ESCALATION), file, bash(file, ESCALATION));
  const [narrow, wide] = session.permissionRequests.map(({ toolCall }) => textIn(toolCall));
  expect(narrow).toContain(`Asks to write in \`${rig.home}/.some-tool\``);
  expect(wide).toMatch(/full.access/i);
  expect(existsSync(`${rig.home}/.some-tool/cache`)).toBe(true);
});

test("a folder can be kept for the project", async () => {
  const [project, needed] = [scratchFolder(), scratchFolder()];
  const first = await sessionIn(rig, project);
  first.answerWith("allow_in_project");
  await first.play(`touch ${needed}/a`, bash(`touch ${needed}/a`, ESCALATION));
  const later = await sessionIn(rig, project);
  await later.play(`touch ${needed}/b`);
  await later.prompt("/rules remove 1");
  await later.play(`touch ${needed}/c`);
  expect(["a", "b", "c"].map((name) => existsSync(`${needed}/${name}`))).toEqual([
    true,
    true,
    false,
  ]);
});
