import { expect, onTestFinished, test, vi } from "vitest";
import { withinTime } from "../../src/support/async.ts";

test("a time limit ends work that is late, and leaves no timer behind work that is not", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const late = withinTime(new Promise(() => {}), 2000).catch(({ message }) => message);
  expect(await withinTime(Promise.resolve("done"), 1000)).toBe("done");
  expect(vi.getTimerCount()).toBe(1);
  vi.advanceTimersByTime(2000);
  expect(await late).toBe("No answer in 2 s.");
});
