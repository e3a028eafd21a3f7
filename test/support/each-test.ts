import { afterEach, expect } from "vitest";
import { runCleanUps, violations } from "./checks.ts";

afterEach(async () => {
  await runCleanUps();
  expect(violations.splice(0), "frames and dsh events that break their schemas").toEqual([]);
});
