// Changed copies of the pinned dsh. They are hard links to its unpacked files, so an edit replaces a file.
import { execFileSync } from "node:child_process";
import { globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { TESTED_DSH } from "../../src/dsh/api/version.ts";
import { cacheFolder, executableIn, pinnedFolder } from "../../src/launcher/dsh/pinned.ts";
import { PLUGIN_FILE } from "../../src/package.ts";

/** Some packages are only here, and some are here too. */
const NESTED = "dsh/node_modules/@deepseek-ai/";

export class DshCopy {
  /** Puts it on the machine's PATH as `dsh`. */
  constructor(machine) {
    const root = machine.path("dsh-copy");
    const unpacked = join(dirname(executableIn(pinnedFolder(cacheFolder({})))), "node");
    execFileSync("cp", ["-al", unpacked, root]);
    this.packages = join(root, "node_modules/@deepseek-ai");
    this.path = machine.script(
      "bin/dsh",
      `exec "${process.execPath}" "${root}/runtime-bootstrap.mjs" "$@"`,
    );
    putOnPath(machine);
  }

  /** Fails if nothing matches, so that a change cannot miss in silence. */
  replace(files, from, to) {
    const changed = globSync(
      [files].flat().flatMap((pattern) => [pattern, NESTED + pattern]),
      { cwd: this.packages },
    ).filter((name) => {
      const file = join(this.packages, name);
      const text = readFileSync(file, "utf8");
      const edited = text.replaceAll(from, to);
      if (edited === text) return false;
      rmSync(file);
      writeFileSync(file, edited);
      return true;
    });
    if (changed.length === 0) throw new Error(`${from} is not in ${files}`);
    return this;
  }

  setVersion(version) {
    return this.replace("*/package.json", TESTED_DSH, version);
  }

  /**
   * Runs `change`, the source of a function, on a service as dsh provides it. It also gets a function
   * that tells whether the bridge is the caller.
   */
  changeService(name, change) {
    const hook = `if (name === ${JSON.stringify(name)}) (${change})(value[Symbol.for("cordis.original")] ?? value, ${IS_BRIDGE_CALLING});`;
    return this.replace(
      "cordis/lib/index.js",
      "provide(name, value, check) {",
      (found) => found + hook,
    );
  }
}

/** Cordis's own frames lie between a caller and a service. */
const IS_BRIDGE_CALLING = `() => !new Error().stack.split("\\n").slice(1).find((line) => line.includes("file:") && !line.includes("/cordis/lib/"))?.includes("/@deepseek-ai/")`;

export function putOnPath(machine) {
  machine.env.PATH = `${machine.path("bin")}:${process.env.PATH}`;
  machine.env.DSH_BRIDGE_DSH = undefined;
}

const STANDARD_PRESET = "dsh-web-app/presets/standard.patch.yml";

/** The changes that the source of dsh 0.2.2 and 0.2.3 shows. */
export function makeLater(copy) {
  copy.setVersion("0.2.3");
  copy
    .replace("*/lib/index.js", "waitForChildren", "waitForTreeWork")
    .replace("*/lib/index.js", "drainChildren", "drainSelected")
    .replace(
      "dsh-subagent/lib/index.js",
      'source: { kind: "user" }',
      'source: { kind: "agent-message", form: "relay", senderSessionId: parent.id }',
    )
    .replace("dsh-tools/lib/index.js", "createSuccessResult", "settleValue")
    .replace(
      "cordis/lib/index.js",
      "if (isSpecialProperty(prop)) return Reflect.get(target, prop, ctx);",
      (found) => `if (prop === Symbol.for("cordis.root")) return Reflect.get(target, "root", ctx);
        if (prop === "root" && new Error().stack.split("\\n")[2].includes(${JSON.stringify(dirname(PLUGIN_FILE))})) throw new Error('cannot get property "root"');
        ${found}`,
    )
    .replace(
      STANDARD_PRESET,
      /(plugin-manager\/tools')\n +disabled: true/g,
      "$1\n          - id: tool-cordis\n            name: '@deepseek-ai/dsh-tool-cordis'",
    )
    .replace(
      [STANDARD_PRESET, "dsh-base/cordis.patch.yml"],
      /.*id: tool-subagent-list-agents\n.*\n/g,
      "",
    );

  // Extra folders are part of the policy, whose root follows the working directory.
  copy
    .replace(
      "dsh-sandbox-policy/lib/index.js",
      "overrideOf(session) {",
      "registerWritableRoot() {}\n$&",
    )
    .replace(
      "dsh-sandbox-policy/lib/index.js",
      "session?.header.cwd ??",
      '(session && this.ctx.get("workingDirectory").get(session)) ??',
    )
    .replace(
      "dsh-sandbox/lib/index.js",
      "policy.workspaceRoot,\n",
      "$&...policy.additionalWritableRoots ?? [],",
    )
    .replace(
      "dsh-sandbox-local/lib/index.js",
      'args.push("--tmpfs", "/tmp");',
      '$& for (const root of policy.additionalWritableRoots ?? []) args.push("--bind", root, root);',
    );
  return copy;
}
