import { execFile } from "node:child_process";
import {
  cpSync,
  globSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { promisify } from "node:util";
import { ROOT } from "../../../codegen/lib/output.ts";
import { timed } from "../../harness/scenario.ts";
import type { Sheet } from "../harness/sheet.ts";

const COPIED = [
  "codegen",
  "schemas",
  "src",
  "package.json",
  ".oxfmtrc.json",
  "docs/permissions.md",
];
const PRINT_PEAK = `data:text/javascript,process.on("exit", () => console.log(process.resourceUsage().maxRSS))`;

/** Generates in a copy of the project that has each MCP tool, the largest table, once or ten times. */
export default async function generator(sheet: Sheet): Promise<void> {
  using cleanUp = new DisposableStack();
  const cwd = mkdtempSync(join(tmpdir(), "dsh-bridge-generator-"));
  cleanUp.defer(() => rmSync(cwd, { recursive: true }));
  for (const path of COPIED) cpSync(join(ROOT, path), join(cwd, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(cwd, "node_modules"));
  for (const file of globSync(join(cwd, "schemas/mcp/*.yaml"))) {
    const name = basename(file, ".yaml");
    for (const letter of "bcdefghij".slice(0, sheet.scale - 1)) {
      const text = readFileSync(file, "utf8").replace(`name: ${name}`, `$&_${letter}`);
      writeFileSync(file.replace(/\.yaml$/, `_${letter}$&`), text);
    }
  }
  const [ms, { stdout }] = await timed(() =>
    promisify(execFile)(process.execPath, ["--import", PRINT_PEAK, "codegen/main.ts"], { cwd }),
  );
  const growthMb = Number(stdout) / 1024;
  sheet.add("jobs", "`npm run generate`, with each tool once → ten times", { ms, growthMb });
}
