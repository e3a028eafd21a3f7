import { test } from "vitest";
import { FAULTS } from "./faults.mjs";
import { only, run } from "./run.ts";

// drivers.test.ts shows that the same clients pass these cases without the fault.
test.concurrent.for(Object.keys(FAULTS))("a broken client fails %s", async (id, { expect }) => {
  const features = id.startsWith("mcp/") ? ["--features", "drivers/mcp/features.yaml"] : [];
  const driver = [process.execPath, "test/contract/broken-driver.mjs", id];
  const { code, report } = await run([...features, "--timeout", "8", ...only(id)], driver);
  expect(code).toBe(1);
  // It got as far as the agent, and it is the client that is blamed, not the driver.
  expect(report.subject.name).toBeDefined();
  expect(report.cases).toMatchObject([
    { id, outcome: "failed", reason: expect.stringMatching(/^The client /) },
  ]);
});
