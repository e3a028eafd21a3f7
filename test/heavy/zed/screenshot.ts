// Makes docs/public/zed.png: scripts/test-heavy --with-zed node test/heavy/zed/screenshot.ts
import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { CLI_FILE, PACKAGE_ROOT } from "../../../src/package.ts";
import { PROJECT_FILES, replies, TASK } from "../../../src/launcher/rehearsal/story.ts";
import { Rig, writeFiles } from "../../support/rig.ts";
import setUp from "../../support/whole-run.ts";
import { Zed } from "./zed.ts";

/** Zed prints the folder above each command. */
const project = "/tmp/median";

await using cleanUp = new AsyncDisposableStack();
cleanUp.defer(setUp());
mkdirSync(project);
cleanUp.defer(() => rmSync(project, { recursive: true }));
writeFiles(project, PROJECT_FILES);

// Zed folds a card that begins and ends between two of its frames, so everything takes its time.
const rig = cleanUp.adopt(await Rig.create({ env: { TEST_PAUSE_MS: "1500" } }), (rig) =>
  rig.stop(),
);
const zed = await Zed.start({
  home: rig.home,
  project,
  open: ["median.mjs"],
  agent: { command: process.execPath, args: [CLI_FILE, "acp"], env: rig.env },
  screen: { width: 1280, height: 1116 },
  settings: {
    theme: "One Dark",
    soft_wrap: "editor_width",
    buffer_font_size: 13,
    title_bar: { show_onboarding_banner: false, show_sign_in: false },
    project_panel: { starts_open: false },
    agent: { default_width: 700, notify_when_agent_waiting: "never" },
  },
});
cleanUp.defer(() => zed.close());

await zed.newThread();
rig.model.script(replies(250), TASK);
await zed.prompt(TASK);
await zed.wire.response("session/prompt");
await zed.draft("Thanks. Now add a test for an empty list.");
await zed.screenshot(join(PACKAGE_ROOT, "docs/public/zed.png"));
