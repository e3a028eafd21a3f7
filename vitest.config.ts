import { defineConfig } from "vitest/config";

const shared = {
  setupFiles: ["test/support/each-test.ts"],
  // Files share their worker's modules, and with them its dsh host.
  isolate: false,
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { poll: { timeout: 30_000, interval: 20 } },
};

export default defineConfig({
  test: {
    globalSetup: "test/support/whole-run.ts",
    // The workers' end is not seen until the hosts are stopped and the scratch folders removed.
    teardownTimeout: 120_000,
    maxWorkers: 2,
    projects: [
      {
        test: {
          ...shared,
          name: "main",
          include: ["test/**/*.test.ts"],
          exclude: ["test/heavy/**"],
        },
      },
      {
        test: {
          ...shared,
          name: "heavy",
          include: ["test/heavy/**/*.test.ts"],
          exclude: ["test/heavy/{zed,clients}/**"],
          fileParallelism: false,
        },
      },
      {
        // Apart from the other heavy tests, because scripts/test-heavy takes their network away.
        test: {
          ...shared,
          name: "zed",
          include: ["test/heavy/zed/**/*.test.ts"],
          fileParallelism: false,
          testTimeout: 300_000,
        },
      },
      {
        // Without a network too.
        test: {
          ...shared,
          name: "clients",
          include: ["test/heavy/clients/**/*.test.ts"],
          fileParallelism: false,
          testTimeout: 240_000,
        },
      },
    ],
  },
});
