// A user of Windows, with just enough of an editor and a calling agent. This runs on Windows' Node.
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";

export const run = async (command, args, env) =>
  (await promisify(execFile)(command, args, { env })).stdout;

export function write(path, text) {
  mkdirSync(dirname(resolve(path)), { recursive: true });
  writeFileSync(path, text);
}

export async function until(what, check) {
  for (const end = Date.now() + 60_000; Date.now() < end; await sleep(100)) {
    if (await check()) return;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** Starts an entry of a client's settings, and speaks JSON-RPC with it. */
export class Client {
  text = "";
  #pending = new Map();
  #nextId = 0;

  constructor({ command, args, env }, baseEnv, cwd) {
    this.child = spawn(command, args, {
      env: { ...baseEnv, ...env },
      cwd,
      stdio: ["pipe", "pipe", "inherit"],
    });
    this.exited = once(this.child, "exit");
    this.child.stdin.on("error", () => {});
    createInterface({ input: this.child.stdout }).on("line", (line) => {
      const { id, method, params, result, error } = JSON.parse(line);
      if (params?.update?.sessionUpdate === "agent_message_chunk") {
        this.text += params.update.content.text;
      }
      if (!method) this.#pending.get(id)[error ? "reject" : "resolve"](error ?? result);
    });
  }

  request(method, params) {
    const id = this.#nextId++;
    this.#pending.set(id, Promise.withResolvers());
    this.child.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", id, method, params })}\n`);
    return this.#pending.get(id).promise;
  }

  async initialize(protocolVersion = 1) {
    const clientInfo = { name: "on-windows", version: "1" };
    await this.request("initialize", { protocolVersion, clientInfo, capabilities: {} });
    return this;
  }

  prompt(sessionId, text) {
    return this.request("session/prompt", { sessionId, prompt: [{ type: "text", text }] });
  }
}

/** Puts a process in a job that kills on close and allows no breakaway, as Zed does. Gives the closing. */
export function putInJob(pid) {
  const kernel = createRequire("Z:/mnt/node/")("koffi").load("kernel32.dll");
  function call(prototype, ...args) {
    const result = kernel.func(prototype)(...args);
    if (!result) throw new Error(`${prototype} failed.`);
    return result;
  }
  const [KILL_ON_JOB_CLOSE, EXTENDED_LIMITS, ALL_ACCESS] = [0x2000, 9, 0x1fffff];
  const job = call("intptr_t CreateJobObjectW(void *, void *)", null, null);
  const limits = Buffer.alloc(144);
  limits.writeUInt32LE(KILL_ON_JOB_CLOSE, 16);
  call(
    "int SetInformationJobObject(intptr_t, int, void *, uint32_t)",
    job,
    EXTENDED_LIMITS,
    limits,
    limits.length,
  );
  const handle = call("intptr_t OpenProcess(uint32_t, int, uint32_t)", ALL_ACCESS, 0, pid);
  call("int AssignProcessToJobObject(intptr_t, intptr_t)", job, handle);
  return () => call("int CloseHandle(intptr_t)", job);
}
