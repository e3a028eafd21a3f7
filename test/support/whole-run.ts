import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { CLI_FILE } from "../../src/package.ts";

/** Scratch folders stay out of /tmp, which dsh's sandbox both hides and lets file tools write to. */
export default function setUp() {
  if (!process.env.DSH_BRIDGE_DSH) {
    throw new Error("Run the tests with scripts/test, which provides dsh.");
  }
  const parent = join(
    process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"),
    "dsh-bridge",
    "scratch",
  );
  mkdirSync(parent, { recursive: true });
  const scratch = mkdtempSync(join(parent, "test-"));
  process.env.DSH_BRIDGE_TEST_SCRATCH = scratch;

  return () => {
    for (const state of globSync("*/.dsh/bridge", { cwd: scratch })) {
      const home = dirname(join(scratch, state));
      execFileSync(process.execPath, [CLI_FILE, "stop"], {
        env: { HOME: dirname(home), DSH_HOME: home },
        stdio: "ignore",
      });
    }
    if (!process.env.DSH_BRIDGE_TEST_KEEP) rmSync(scratch, { recursive: true, force: true });
  };
}
