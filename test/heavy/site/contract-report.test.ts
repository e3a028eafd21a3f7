import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { only, run } from "../../contract/run.ts";
import { afterTest } from "../../support/checks.ts";
import { scratchFolder } from "../../support/rig.ts";
import { launchChromium, openPage } from "../chromium.ts";

test("the contract report shows a driver's markup as text, and fits a phone", async () => {
  const file = join(scratchFolder(), "report.html");
  const driver = [process.execPath, "test/contract/broken-driver.mjs", "markup"];
  await run(["--html", file, ...only("turn/streams", "stop-reason")], driver);
  const browser = await launchChromium();
  afterTest(() => browser.close());
  const { page, problems } = await openPage(browser, { viewport: { width: 360, height: 740 } });
  await page.goto(pathToFileURL(file).href);
  await page.locator("#failed").getByText("Transcript").click();

  expect(await page.locator("h1").innerText()).toContain("<script>");
  expect(await page.locator("#failed").innerText()).toMatch(
    /observed\s.*<img src=x>[^]*session\/prompt/,
  );
  expect(await page.locator("script, img").count()).toBe(0);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(problems).toEqual([]);
});
