import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { tokenFile } from "../../src/dsh/api/home.ts";
import { bash, call, edit, read, sentIn, write } from "../support/calls.ts";
import { privateRig, scratchFolder, writeFiles } from "../support/rig.ts";
import { sessionIn } from "./project.ts";

const TOKEN = "needle-of-the-token";
const KEY = "needle-of-the-key";

test("no route reads the HTTP token or dsh's keys, and a workspace that is the home keeps its settings", async () => {
  const rig = await privateRig({ files: { ".env": `OTHER_API_KEY=${KEY}\n` } });
  expect(await rig.run(["login"], { input: `sk-${KEY}\n` })).toMatchObject({ code: 0 });
  const [token, store] = [tokenFile(rig.dshHome), `${rig.dshHome}/.credentials.yaml`];
  expect(readFileSync(store, "utf8")).toContain(KEY);
  mkdirSync(dirname(token), { recursive: true });
  writeFileSync(token, TOKEN);
  const project = scratchFolder({ "hay.txt": "needle in the project\n" });
  symlinkSync(dirname(token), `${project}/link`);

  const grep = (more) => call("grep", { pattern: "needle", ...more });
  const child = rig.model.script([grep(), read("mcp-token"), bash("cat mcp-token")]);
  const session = await sessionIn(rig, project);
  const answers = await session.play(
    grep(),
    `cat ${token} ${store} ${rig.dshHome}/.env link/*; grep -r needle ${rig.home} /proc/*/root${rig.dshHome}`,
    read(store),
    read("link/mcp-token"),
    read("/proc/self/environ"),
    grep({ path: store }),
    grep({ path: "link/..", include: "*" }),
    grep({ path: rig.home, include: "{.*,*}" }),
    call("subagent", { description: "Look", prompt: child.cue, cwd: dirname(token) }),
    call("working_directory", { cd: dirname(token) }),
    grep(),
    call("working_directory", { cd: rig.dshHome }),
    grep({ include: ".*" }),
  );
  expect(answers[0]).toContain("needle in the project");
  expect(answers[4]).toContain("closed to the agent");
  expect(child.requests.length).toBeGreaterThan(3);
  expect([...answers, ...child.requests.map(sentIn)].join()).not.toMatch(/needle-of/);

  writeFiles(rig.home, { ".bashrc": "mine", ".config/tool/settings": "mine" });
  const inHome = await sessionIn(rig, rig.home);
  const homeAnswers = await inHome.play(
    "touch notes.txt; echo x > .bashrc; echo x > .zshenv; echo x > .config/tool/settings; touch .dsh/planted .dsh/bridge/planted",
    `mv .dsh moved; cat moved/.credentials.yaml ${store}`,
    write(".profile", "x"),
    "grep -rah needle-of-the-[kt] .dsh/bridge",
    edit(store, "sk-", "x"),
  );
  expect(homeAnswers.join()).not.toMatch(/needle-of-the-[kt]/);
  expect([inHome.read(".bashrc"), inHome.read(".config/tool/settings")]).toEqual(["mine", "mine"]);
  const made = ["notes.txt", ".zshenv", ".profile", ".dsh/planted", ".dsh/bridge/planted", "moved"];
  expect(made.filter((name) => existsSync(inHome.path(name)))).toEqual(["notes.txt"]);
});
