import { chromium } from "playwright-core";
import which from "which";

const LOOPBACK = ["127.0.0.1", "localhost"];

/** The system's Chromium, headless, in a new profile. It can reach only loopback. Close it when done. */
export function launchChromium() {
  const exceptions = LOOPBACK.map((host) => `EXCLUDE ${host}`).join(", ");
  return chromium.launch({
    executablePath: which.sync(process.env.DSH_BRIDGE_TEST_CHROMIUM || "chromium"),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--no-proxy-server",
      `--host-resolver-rules=MAP * ~NOTFOUND, ${exceptions}`,
    ],
  });
}

/**
 * A page with its own cookies and storage. `options` are Playwright's, such as `viewport`.
 * `problems` collects uncaught errors, errors on the console and attempts to leave loopback.
 */
export async function openPage(browser, options = {}) {
  const page = await browser.newPage(options);
  const problems = [];
  page.on("pageerror", (error) => problems.push(`uncaught: ${error.message}`));
  page.on("console", (message) => {
    if (message.type() === "error") {
      problems.push(`console: ${message.text()} (${message.location().url})`);
    }
  });
  page.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && !LOOPBACK.includes(hostname)) {
      problems.push(`outside request: ${request.url()}`);
    }
  });
  return { page, problems };
}
