import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withoutSecrets } from "../../src/dsh/sandbox/secrets.ts";
import { scratchFolder, sharedRig } from "../support/rig.ts";
import { sessionIn } from "./project.ts";

const { withheld, passed } = parse(readFileSync("schemas/sandbox.yaml", "utf8")).variables.examples;
const withValues = (names) => Object.fromEntries(names.map((name) => [name, "a value"]));

test("only the variables that hold secrets are withheld", () => {
  expect(withoutSecrets(withValues([...withheld, ...passed]), {})).toEqual(withValues(passed));
  expect(withoutSecrets({ USE_TOKEN: "true" }, {})).toEqual({ USE_TOKEN: "true" });
});

test("a secret can be passed on by name, unless it is the HTTP token", () => {
  const env = withValues(["NPM_TOKEN", "GITHUB_TOKEN", "DSH_BRIDGE_TOKEN"]);
  const kept = withoutSecrets(env, { pass_env: ["NPM_TOKEN", "DSH_BRIDGE_TOKEN"] });
  expect(kept).toEqual(withValues(["NPM_TOKEN"]));
});

test("commands get git's configuration and ordinary variables, and the secrets that the user named", async () => {
  const env = {
    GIT_CONFIG_COUNT: "1",
    GIT_CONFIG_KEY_0: "user.name",
    GIT_CONFIG_VALUE_0: "Someone",
    KEYCLOAK_URL: "keycloak",
    NPM_TOKEN: "for-npm",
    GITHUB_TOKEN: "for-github",
    DSH_BRIDGE_PASS_ENV: "OTHER, NPM_TOKEN",
  };
  const session = await sessionIn(await sharedRig(), scratchFolder(), { env });
  const [output] = await session.play(
    'echo "$(git config user.name),$KEYCLOAK_URL,$NPM_TOKEN,$GITHUB_TOKEN,$DEEPSEEK_API_KEY."',
  );
  expect(output).toContain("Someone,keycloak,for-npm,,.");
});
