// Follows the page on daily work, with its examples as they are written.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { PACKAGE_ROOT } from "../../src/package.ts";
import { readPluginConfig } from "../../src/support/settings.ts";
import { sentIn } from "../support/calls.ts";
import { sharedRig } from "../support/rig.ts";

const rig = await sharedRig();

function examplesOn(page, language) {
  const text = readFileSync(join(PACKAGE_ROOT, page), "utf8");
  return [...text.matchAll(/^```(\w+)\n([^]*?)^```/gm)].flatMap(([, found, body]) =>
    found === language ? body : [],
  );
}

test.each(["docs/daily-work.md", "docs/zh/daily-work.md"])(
  "the examples in %s work",
  async (page) => {
    const [instructions, skill] = examplesOn(page, "markdown");
    const files = {
      "AGENTS.md": instructions,
      "AGENTS.local.md": "My own note.",
      ".agents/skills/release-notes/SKILL.md": skill,
    };
    const settings = examplesOn(page, "yaml").map((text) =>
      readPluginConfig(parse(text)[0].config),
    );
    expect(settings.flatMap(Object.keys)).toEqual([
      "model",
      "permission_mode",
      "writable_folders",
      "pass_env",
    ]);

    const session = await rig.session({ files, args: ["acp", "--model", settings[0].model] });
    const script = rig.model.script([{ text: "Written." }]);
    await session.prompt(`/release-notes ${script.cue}`);
    expect(script.requests[0].model).toBe(settings[0].model);
    for (const text of ["src/generated", "My own note.", "`git log`"]) {
      expect(sentIn(script.requests[0])).toContain(text);
    }
  },
);
