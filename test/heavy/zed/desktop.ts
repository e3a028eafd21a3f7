import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { until } from "./until.ts";

/** A virtual screen with a keyboard, a mouse and a clipboard. It needs no window manager. */
export class Desktop {
  static async start({ width, height }) {
    const desktop = new Desktop();
    const options = [
      `-displayfd 3 -screen 0 ${width}x${height}x24 -noreset`,
      // That leaves the abstract socket, which belongs to our network namespace alone.
      "-nolisten tcp -nolisten unix",
      // With this extension every screenshot is black.
      "-extension Composite",
    ];
    desktop.server = spawn("Xvfb", options.join(" ").split(" "), {
      stdio: ["ignore", "ignore", "ignore", "pipe"],
    });
    const [display] = await once(desktop.server.stdio[3], "data", {
      signal: AbortSignal.timeout(60_000),
    });
    desktop.env = { PATH: process.env.PATH, DISPLAY: `:${Number(display)}`, LANG: "C.UTF-8" };
    return desktop;
  }

  /** Waits for the window of a process, and lets it fill the screen and take the keyboard. */
  async show(pid) {
    const window = await until("a window", () =>
      this.#run("xdotool", "search", "--onlyvisible", "--pid", pid).catch(() => undefined),
    );
    const id = window.trim();
    await this.#run("xdotool", "windowmove", id, 0, 0, "windowsize", id, "100%", "100%");
    await this.#run("xdotool", "windowfocus", id);
  }

  press(...keys) {
    return this.#run("xdotool", "key", ...keys);
  }

  type(text) {
    return this.#run("xdotool", "type", "--", text);
  }

  /** Buttons 4 and 5 scroll up and down. */
  click(x, y, { button = 1, times = 1 } = {}) {
    return this.#run("xdotool", "mousemove", x, y, "click", "--repeat", times, button);
  }

  readClipboard() {
    return this.#run("xclip", "-out", "-selection", "clipboard").catch(() => undefined);
  }

  /** Gives a function that tells whether someone has copied since, which is when xclip ends. */
  async writeClipboard(text) {
    const xclip = spawn("xclip", ["-quiet", "-selection", "clipboard"], {
      env: this.env,
      stdio: ["pipe", "ignore", "pipe"],
    });
    xclip.stdin.end(text);
    // It greets once it has asked for the clipboard.
    await once(xclip.stderr, "data");
    return () => xclip.exitCode !== null;
  }

  /** The picture trails the wire, so this waits until it rests. A spinner never does. */
  async screenshot(file) {
    let previous;
    for (let i = 0; i < 6; i++) {
      await sleep(1000);
      const signature = await this.#run("import", "-window", "root", "-format", "%#", "info:");
      if (signature === previous) break;
      previous = signature;
    }
    await this.#run("import", "-window", "root", "-strip", file);
  }

  close() {
    return end(this.server, "SIGTERM");
  }

  async #run(program, ...args) {
    const options = { env: this.env, timeout: 30_000, maxBuffer: Infinity };
    return (await promisify(execFile)(program, args.map(String), options)).stdout;
  }
}

export async function end(child, signal) {
  if (child?.kill(signal)) await once(child, "exit");
}
