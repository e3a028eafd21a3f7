import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tokensIn } from "../../../bench/harness/tokens.ts";
import { CLIENT_LIMITS } from "../../../src/generated/mcp/clients.gen.ts";
import { bash, write } from "../../support/calls.ts";
import { CLIENT_IDS, newShell, resultIn } from "./shell.ts";

const NAMES = ["one", "two", "three", "four", "five"];
const FAILING = "three";

/** Each task has a line of its own in numbers.js, and a test of its own. */
const FILES = {
  "numbers.js": NAMES.map((name) => `exports.${name} = 0;\n`).join("\n\n\n"),
  ...Object.fromEntries(
    NAMES.map((name, index) => [
      `${name}.test.js`,
      `require("node:assert").equal(require("./numbers.js").${name}, ${index + 1});\n`,
    ]),
  ),
};

test.for(["claude-code", "codex"])(
  "%s starts five isolated tasks, applies the four that pass and discards the other",
  async (client) => {
    const shell = await newShell({ files: FILES });
    await shell.setUp(client);
    // Each task waits at a gate. They open from the last to the first, so the tasks end in that order.
    const gates = NAMES.map(() => Promise.withResolvers());
    const tasks = NAMES.map((name, index) => {
      const value = name === FAILING ? 99 : index + 1;
      const edit = bash(`sed -i 's/${name} = 0/${name} = ${value}/' numbers.js`);
      const replies = [
        write(`${name}.md`, `About ${name}.\n`),
        { ...edit, until: gates[index].promise },
        { text: "The test passes now." },
      ];
      const input = {
        message: shell.rig.cue(...replies),
        title: name,
        verify: `node ${name}.test.js`,
      };
      return { name: "dsh_run", input: { ...input, isolate: true, wait: false } };
    });

    const collected = [];
    const { requests } = await shell.run(client, function* () {
      const session_ids = (yield tasks).map((text) => resultIn(text).session_id);
      for (const gate of gates.toReversed()) {
        gate.resolve();
        const [text] = yield [{ name: "dsh_wait", input: { session_ids } }];
        const { session_id, title, ok, remaining } = resultIn(text);
        const [settled] = yield [
          { name: ok ? "dsh_apply_changes" : "dsh_discard_changes", input: { session_id } },
        ];
        const { applied, discarded } = resultIn(settled);
        collected.push([title, remaining, applied ? "applied" : discarded && "discarded"]);
      }
    });

    expect(collected).toEqual(
      NAMES.map((name, index) => [
        name,
        index,
        name === FAILING ? "discarded" : "applied",
      ]).toReversed(),
    );
    expect(shell.read("numbers.js").match(/\d+/g)).toEqual(["1", "2", "0", "4", "5"]);
    expect(shell.git("status", "--porcelain", "--ignored")).toBe(
      " M numbers.js\n?? five.md\n?? four.md\n?? one.md\n?? two.md\n",
    );
    const left = readdirSync(join(shell.rig.dshHome, "bridge", "isolated"));
    expect(left.filter((name) => !name.endsWith(".json"))).toEqual([]);

    const ours = requests[0].tools.filter(({ name }) => name?.startsWith("mcp__dsh"));
    expect(JSON.stringify(ours)).toContain("dsh_apply_changes");
    expect(tokensIn(JSON.stringify(ours))).toBeLessThan(2000);
    expect((await shell.hosts()).length).toBe(1);
  },
);

test.for(CLIENT_IDS)("%s shows its model every page of a long reply uncut", async (client) => {
  const shell = await newShell();
  await shell.setUp(client);
  const long = Array.from({ length: 4000 }, (_, line) => `第 ${line} 行: "${line * 7919}"`).join(
    "\n",
  );
  let whole = "";
  let names;
  await shell.run(client, async function* () {
    let call = { name: "dsh_run", input: { message: shell.rig.cue({ text: long }) } };
    while (call) {
      const { reply, next } = resultIn((yield [call])[0]);
      whole += reply;
      call = next && { name: "dsh_wait", input: resultIn(next) };
    }
    names = (await shell.hosts())[0].clients.map(({ name }) => name);
  });
  expect(whole).toBe(long);
  expect(CLIENT_LIMITS.map(({ name }) => name)).toContain(names[0]);
});
