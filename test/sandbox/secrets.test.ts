import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { withoutSecrets } from "../../src/dsh/sandbox/secrets.ts";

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
