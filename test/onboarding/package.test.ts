import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import agent from "../../registry/dsh-bridge/agent.json" with { type: "json" };
import { PACKAGE_ROOT } from "../../src/package.ts";

const read = (...path) => readFileSync(join(PACKAGE_ROOT, ...path), "utf8");

test("the ACP registry's entry follows package.json", () => {
  const { name, version, license } = manifest;
  expect(agent).toMatchObject({
    id: name,
    version,
    license,
    distribution: { npx: { package: `${name}@${version}` } },
  });
});

test("its icon is 16 by 16 and takes the theme's colour", () => {
  const icon = read("registry", agent.id, "icon.svg");
  expect(icon).toContain('width="16" height="16"');
  const colours = [...icon.matchAll(/(?:fill|stroke)="(.*?)"/g)].map(([, colour]) => colour);
  expect(new Set(colours)).toEqual(new Set(["none", "currentColor"]));
});

test("every package with code in dist/ has its licence there", () => {
  const code = readdirSync(join(PACKAGE_ROOT, "dist"))
    .filter((file) => file.endsWith("js"))
    .map((file) => read("dist", file));
  const bundled = new Set(
    code
      .join("\n")
      .match(/(?<=^\/\/!? .*node_modules\/)(@[^/]+\/)?[^/\n]+(?!.*node_modules)(?=\/)/gm),
  );
  expect(bundled).toContain("yaml");
  const notices = read("dist", "THIRD-PARTY-NOTICES.txt");
  expect([...bundled].filter((name) => !notices.includes(`-\n${name} `))).toEqual([]);
  expect(notices).toContain(read("node_modules", "yaml", "LICENSE").trim());
});
