import { expect, test } from "vitest";
import { bash } from "../../support/calls.ts";
import { CLIENT_IDS, newShell, resultIn } from "./shell.ts";

/** dsh's model corrects sum.js and checks it. Gives the result as the client's model saw it. */
async function delegateFix(shell, client) {
  const fix = "sed -i 's/a - b/a + b/' sum.js && node -p 'require(`./sum.js`)(2, 3)' > checked";
  const script = shell.rig.model.script([bash(fix), { text: "It adds now." }]);
  let result;
  const { stdout } = await shell.run(client, function* () {
    const input = { message: script.cue, workspace: shell.project };
    [result] = yield [{ name: "dsh_run", input }];
    return "dsh has fixed it.";
  });
  expect(stdout).toContain("dsh has fixed it.");
  expect(script.requests[0]?.apiKey, result).toBe(shell.rig.env.DEEPSEEK_API_KEY);
  return resultIn(result);
}

test.for(CLIENT_IDS)(
  "after setup, %s delegates a fix from cold, and its next run joins that host",
  async (client) => {
    const shell = await newShell({ files: { "sum.js": "module.exports = (a, b) => a - b;\n" } });
    await shell.setUp(client);
    expect(await shell.hosts()).toEqual([]);

    expect(await delegateFix(shell, client)).toMatchObject({ reply: "It adds now." });
    expect(shell.read("checked")).toBe("5\n");
    const [{ id }] = await shell.hosts();

    await delegateFix(shell, client);
    expect(await shell.hosts()).toMatchObject([{ id }]);
  },
);
