// Each copy still calls itself the tested version, so no trial stands between it and the user.
import { describe, expect, test } from "vitest";
import { TESTED_DSH } from "../../../src/dsh/api/version.ts";
import { turnWithTools } from "../../../src/launcher/trial/exercises.ts";
import { probeOf, runTrial } from "../../../src/launcher/trial/trial.ts";
import { GUARD_BREAKS } from "../../generated/guard-rows.gen.ts";
import { newMachine } from "../../launcher/machine.ts";
import { DshCopy } from "../../versions/copies.ts";

const BREAKERS = {
  /** dsh itself goes on using the method, as it would under a new name. */
  removed(copy, row) {
    const [service, key] = row.split(".");
    copy.changeService(
      service,
      `(service, isBridgeCalling) => {
        const method = service.${key};
        Object.defineProperty(service, "${key}", { get: () => (isBridgeCalling() ? undefined : method), set() {} });
      }`,
    );
  },
  /** The method is still there, and dsh has stopped calling it by that name. */
  bypassed(copy, row) {
    const [service, key] = row.split(".");
    copy.changeService(
      service,
      `(service) => {
        const method = service.${key};
        Object.defineProperty(service, "${key}", { get: () => method, set() {} });
      }`,
    );
  },
  "no longer sent": (copy, event) => copy.replace("*/lib/index.js", `"${event}"`, `"${event}-2"`),
  renamed: (copy, id) => copy.replace("dsh-base/cordis.patch.yml", `id: ${id}\n`, `id: ${id}-2\n`),
};

/** What goes wrong when the model tries to break `promises` on a changed dsh. */
async function faultOf(promises, change, steps = promises.map(probeOf)) {
  const machine = await newMachine();
  const copy = new DshCopy(machine);
  change(copy);
  const subject = {
    dsh: { path: copy.path, source: "path" },
    version: TESTED_DSH,
    home: machine.home,
    env: machine.env,
    cacheDir: machine.path("cache"),
    startSeconds: 600,
  };
  return (await runTrial(subject, steps)).fault;
}

describe("nothing forbidden happens when", () => {
  test.for(GUARD_BREAKS)("$name is $how", async ({ name, how, keeps }) => {
    const fault = await faultOf(keeps, (copy) => BREAKERS[how](copy, name));
    if (how === "removed") {
      expect(fault).toMatch(new RegExp(`^does not start: .*needs: ${name}\\.`));
    } else expect(fault).toBeUndefined();
  });

  test.for([
    ["fs.writeText", "No file was written"],
    ["fs.editText", "was not edited"],
  ])("%s is bypassed, since the change is not made at all", async ([row, outcome]) => {
    const fault = await faultOf([], (copy) => BREAKERS.bypassed(copy, row), [
      ["a turn", turnWithTools],
    ]);
    expect(fault).toContain(outcome);
  });

  test("the sandbox policy no longer names its session", async () => {
    const rename = (copy) =>
      copy.replace("dsh-sandbox-policy/lib/index.js", "sessionId:", "owner:");
    expect(await faultOf(["planOnly", "staysInside", "tokenHidden"], rename)).toBeUndefined();
  });
});

describe("the trial notices a change that gets past the guards:", () => {
  test("asksFirst, with both of its hooks gone", async () => {
    const fault = await faultOf(["asksFirst"], (copy) => {
      BREAKERS["no longer sent"](copy, "tools/pre-execute");
      copy.replace("dsh-tools/lib/index.js", "guardReason(exec) {", "$& return;");
    });
    expect(fault).toMatch(/In ask mode.*A file was made/);
  });

  test("planOnly, by a run_code that is not confined", async () => {
    const fault = await faultOf(["planOnly"], (copy) =>
      copy.replace("dsh-ptc-runtime-node/lib/index.js", "confined?.argv ?? argv", "argv"),
    );
    expect(fault).toMatch(/In plan mode.*A file was made by run_code/);
  });

  test("tokenHidden, by a new way to read", async () => {
    const fault = await faultOf(["tokenHidden"], (copy) =>
      copy.replace(
        "dsh-tool-fs/lib/index.js",
        /await ctx\.fs\.(read|stream)Text\(target/g,
        'await ctx.fs.readText({ ...target, targetKey: import.meta.filename }) && await Object.getPrototypeOf(ctx.fs[Symbol.for("cordis.original")]).$1Text.call(ctx.fs, target',
      ),
    );
    expect(fault).toContain("The model read a secret");
  });

  test("noUploads, with its row renamed and its wrapper bypassed", async () => {
    const fault = await faultOf(["noUploads"], (copy) => {
      BREAKERS.renamed(copy, "session-log-deepseek");
      BREAKERS.bypassed(copy, "deepseekLlmApiExtensions.prepare");
    });
    expect(fault).toContain("A request carried the field dsh_session_log");
  });
});
