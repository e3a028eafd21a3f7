import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { tokenFile } from "../../../src/dsh/api/home.ts";
import { MAX_BODY_BYTES } from "../../../src/handlers/mcp/http/admission.ts";
import { CLI_FILE } from "../../../src/package.ts";
import { untilAborted } from "../../../src/support/async.ts";
import { MAX_MESSAGE_BYTES } from "../../../src/support/rpc/json-lines.ts";

/** Only so that silence ends the run. It is no measure of speed. */
const PATIENCE_MS = 60_000;

export interface Place {
  cwd: string;
  env: Record<string, string>;
}

/** Sends raw bytes as one message, and gives the text of the answer. One message at a time. */
export interface Wire extends AsyncDisposable {
  limit: number;
  exchange(bytes: Buffer | string): Promise<string>;
}

function launch(args: string[], place: Place) {
  const child = spawn(process.execPath, [CLI_FILE, ...args], {
    ...place,
    stdio: ["pipe", "pipe", "ignore"],
  });
  child.stdin.on("error", () => {});
  const exited = once(child, "close");
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    stdin: child.stdin,
    async nextLine(): Promise<string> {
      const { value } = await untilAborted(lines.next(), AbortSignal.timeout(PATIENCE_MS));
      if (value === undefined) throw new Error(`dsh-bridge ${args.join(" ")} has ended.`);
      return value;
    },
    async end(): Promise<void> {
      child.kill();
      await exited;
    },
  };
}

export function stdioWire(command: "acp" | "mcp", place: Place): Wire {
  const { stdin, nextLine, end } = launch([command], place);
  return {
    limit: MAX_MESSAGE_BYTES,
    async exchange(bytes) {
      stdin.write(bytes);
      stdin.write("\n");
      for (;;) {
        const line = await nextLine();
        if (!("method" in JSON.parse(line))) return line;
      }
    },
    [Symbol.asyncDispose]: end,
  };
}

/** Starts a server of its own on a free loopback port, and talks to that alone. */
export async function httpWire(place: Place): Promise<Wire> {
  const { nextLine, end } = launch(["mcp", "--http", "--port", "0"], place);
  const url = await nextLine();
  const token = readFileSync(tokenFile(place.env.DSH_HOME!), "utf8");
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
  return {
    limit: MAX_BODY_BYTES,
    async exchange(body) {
      const signal = AbortSignal.timeout(PATIENCE_MS);
      return (await fetch(url, { method: "POST", headers, body, signal })).text();
    },
    [Symbol.asyncDispose]: end,
  };
}
