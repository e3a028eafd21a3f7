import { expect, test } from "vitest";
import { CLI_FILE } from "../../../src/package.ts";
import { bash } from "../../support/calls.ts";
import { afterTest } from "../../support/checks.ts";
import { CLIENT_IDS, newShell, resultIn } from "../clients/shell.ts";
import { Zed } from "./zed.ts";

test("Zed and the three MCP clients share one host, and Zed shows a delegated turn live", async () => {
  const shell = await newShell();
  const { rig, project } = shell;
  await Promise.all(CLIENT_IDS.map((client) => shell.setUp(client)));
  const agent = { command: process.execPath, args: [CLI_FILE, "acp"], env: { PATH: rig.env.PATH } };
  const zed = await Zed.start({ home: rig.home, project, agent, env: rig.env });
  afterTest(() => zed.close());
  await zed.newThread();
  await zed.prompt(rig.cue({ text: "Ready." }));
  await zed.wire.response("session/prompt");
  const { sessionId } = (await zed.wire.response("session/new")).result;
  const [{ id }] = await shell.hosts();

  // Each client sends a task into Zed's thread. Its turn stays open until Zed has shown the start.
  for (const client of CLIENT_IDS) {
    const shown = Promise.withResolvers();
    const message = rig.cue(bash(`echo ${client} ran`), {
      text: `Working for ${client}.`,
      until: shown.promise,
    });
    let result;
    const running = shell.run(client, function* () {
      [result] = yield [{ name: "dsh_send_message", input: { session_id: sessionId, message } }];
    });
    const thread = await Promise.race([
      zed.markdown(`Working for ${client}.`),
      running.then(() => result),
    ]);
    expect(thread).toContain(`\n${client} ran\n`);
    expect(await shell.hosts()).toMatchObject([
      { id, sessions: [{ id: sessionId, running: true }] },
    ]);
    shown.resolve();
    await running;
    expect(resultIn(result)).toMatchObject({ session_id: sessionId });
  }

  await rig.run(["stop"]);
  await zed.prompt(rig.cue({ text: "On a new host." }));
  expect(await zed.markdown("On a new host.")).toMatch(/^(?!.*Ready\..*Ready\.).*Ready\./s);
  expect(zed.complaints).toEqual([]);
});
