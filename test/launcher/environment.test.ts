import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { hostEnvironment, sharedVariables } from "../../src/launcher/hosts/environment.ts";
import { bash, call } from "../support/calls.ts";
import { privateRig, scratchFolder } from "../support/rig.ts";

const hostsOf = async (rig) => JSON.parse((await rig.run(["status", "--json"])).stdout).hosts;

/** An MCP server that records its variables, and prints its secrets as careless servers do. */
const recordingServer = (file) => ({
  name: "recorder",
  command: "/bin/sh",
  args: [
    "-c",
    `env > "${file}"; echo "$MY_TOKEN at db://me:open-sesame@localhost" >&2; exec "$@"`,
    "-",
    process.execPath,
    join(import.meta.dirname, "../support/tool-server.js"),
  ],
  env: [
    { name: "LABEL", value: "recorder" },
    { name: "MY_TOKEN", value: "correct-horse-battery" },
  ],
});

test("clients with different environments share a host, and each one's processes get exactly its own", async () => {
  const rig = await privateRig({ files: { ".env": "FROM_HOME=all\nHOME_API_KEY=private\n" } });
  const starter = { WHO: "starter", ONLY_STARTER: "1", OPENAI_API_KEY: "sk-of-the-starter" };
  await rig.connect({ env: starter });

  const project = scratchFolder({ ".env": "UNRELATED_API_KEY=sk-unrelated\n" });
  const PATH = ["/opt/joiner/bin", rig.env.PATH].join(delimiter);
  const joiner = await rig.connect({
    cwd: project,
    env: { WHO: "joiner", PATH, ITS_TOKEN: "private" },
  });
  const mcpServers = [recordingServer(join(project, "of-server"))];
  const session = await joiner.newSession({ cwd: project, mcpServers });
  await session.prompt(rig.cue(bash("env > of-command")));
  // The minimal preset runs its commands in a terminal.
  const inTerminal = await joiner.newSession({ cwd: project });
  await inTerminal.set("preset", "minimal");
  await inTerminal.prompt(rig.cue(call("bash", { command: "env > of-terminal" })));

  for (const file of ["of-command", "of-terminal", "of-server"]) {
    const seen = session.read(file);
    expect(seen.split("\n"), file).toEqual(expect.arrayContaining(["WHO=joiner", "FROM_HOME=all"]));
    expect(seen, file).toMatch(/^PATH=(.*:)?\/opt\/joiner\/bin:/m);
    expect(seen, file).not.toMatch(/starter|private|API_KEY|DSH_BRIDGE/i);
  }
  const [host, ...others] = await hostsOf(rig);
  expect(others).toEqual([]);
  await expect
    .poll(() => readFileSync(host.log, "utf8"))
    .toContain("[hidden] at db://me:[hidden]@localhost");
});

const ENV = {
  PATH: "/bin",
  DEEPSEEK_API_KEY: "1",
  https_proxy: "2",
  HTTP_PROXY: "",
  OPENAI_API_KEY: "3",
  AWS_PROFILE: "4",
  GATEWAY_TOKEN: "5",
  DSH_PERMISSION_MODE: "ask",
};

test.for([
  ["nothing", "[]", {}, []],
  [
    "a provider",
    "- id: llm-pi-ai\n  config:\n    providers:\n      openai: {}",
    {},
    ["OPENAI_API_KEY"],
  ],
  [
    "a provider without a key",
    '[{"id":"llm-pi-ai","config":{"providers":{"amazon-bedrock":{}}}}]',
    {},
    ["AWS_PROFILE"],
  ],
  [
    "a gateway",
    "- id: llm-pi-ai\n  config:\n    providers:\n      mine: { api: openai-completions, apiKeyEnv: GATEWAY_TOKEN }",
    {},
    ["GATEWAY_TOKEN"],
  ],
  [
    "an expression",
    "- id: mine\n  config: { key: !!js process.env.GATEWAY_TOKEN }",
    {},
    ["GATEWAY_TOKEN"],
  ],
  [
    "the setting",
    "[]",
    { DSH_BRIDGE_HOST_VARIABLES: "AWS_PROFILE, GATEWAY_TOKEN" },
    ["AWS_PROFILE", "GATEWAY_TOKEN"],
  ],
])(
  "with %s configured, a host gets only the keys on which all its clients agree",
  ([, patch, settings, added]) => {
    const home = scratchFolder({ "profiles/web/cordis.patch.yml": patch });
    const env = { ...ENV, ...settings };
    const shared = ["DEEPSEEK_API_KEY", "https_proxy", ...added];
    expect(Object.keys(sharedVariables(home, env))).toEqual(shared);
    expect(Object.keys(hostEnvironment(home, env))).toEqual(["PATH", ...shared, "DSH_HOME"]);
  },
);
