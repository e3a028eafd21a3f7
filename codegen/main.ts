import { globSync } from "node:fs";
import { parseArgs } from "node:util";
import { findDrift, writeOutputs, type Output } from "./lib/output.ts";
import { TableError } from "./lib/table.ts";

const { values } = parseArgs({
  options: { check: { type: "boolean" }, stubs: { type: "boolean" } },
});

async function runEmitters(): Promise<Output[]> {
  const outputs: Output[] = [];
  for (const file of globSync("emitters/*.ts", { cwd: import.meta.dirname }).sort()) {
    const emitter = (await import(`./${file}`)) as { emit(): Promise<Output[]> };
    outputs.push(...(await emitter.emit()));
  }
  return outputs;
}

try {
  const outputs = await runEmitters();
  const files = outputs.filter((output) => !output.isStub);
  if (values.check) {
    const drift = findDrift(files);
    for (const { path, problem } of drift) console.error(`${path}: ${problem}`);
    if (drift.length > 0) throw new TableError("Run `npm run generate` and commit the result.");
  } else {
    writeOutputs(files, values.stubs ? outputs.filter((output) => output.isStub) : []);
  }
} catch (error) {
  if (!(error instanceof TableError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
