import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { preview } from "vite";
import { PACKAGE_ROOT } from "../../../src/package.ts";
import { scratchFolder } from "../../support/rig.ts";
import { launchChromium, openPage } from "../chromium.ts";

/** The working tree without what was built, in a scratch folder. */
export function copyProject() {
  const root = scratchFolder();
  const skipped = ["node_modules", ".git", "dist", "target"];
  cpSync(PACKAGE_ROOT, root, {
    recursive: true,
    filter: (path) => !skipped.includes(basename(path)),
  });
  for (const modules of ["node_modules", "docs/node_modules"]) {
    symlinkSync(join(PACKAGE_ROOT, modules), join(root, modules));
  }
  return root;
}

/** Builds the site of the project at `root`, as `npm run docs:build` does. */
export function buildSite(root, outDir, ...args) {
  const { status, stdout, stderr } = spawnSync(
    join(root, "scripts/docs"),
    ["build", "--outDir", outDir, ...args],
    { encoding: "utf8", env: { ...process.env, NODE_ENV: "production" } },
  );
  return { status, output: stdout + stderr };
}

/** Serves a built site on loopback, to a Chromium that can reach nothing else. */
export async function serveSite(outDir, base = "/") {
  const server = await preview({
    configFile: false,
    appType: "mpa",
    base,
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await launchChromium();
  const url = (path) => new URL(path, server.resolvedUrls.local[0]).href;
  return {
    url,
    async open(options) {
      const { page, problems } = await openPage(browser, options);
      const visit = async (path) => {
        await page.goto(url(path));
        await page.waitForFunction(() => document.querySelector("#app").__vue_app__);
      };
      return { page, problems, visit };
    },
    close: () => Promise.all([browser.close(), server.close()]),
  };
}
