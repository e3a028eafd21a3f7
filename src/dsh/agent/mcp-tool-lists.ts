// The MCP SDK refuses a server's whole list of tools if one entry breaks the protocol's schema, and
// dsh then drops the server. For the servers that clients bring, each entry is judged alone.
import { AsyncLocalStorage } from "node:async_hooks";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { logFailure } from "../../support/log.ts";

interface Sdk {
  Client: { prototype: { connect(transport: Transport, ...rest: unknown[]): Promise<void> } };
  specTypeSchemas: { Tool: { "~standard": { validate(value: unknown): { issues?: Issue[] } } } };
}

interface Issue {
  path?: unknown[];
}

interface Transport {
  onmessage?(message: { result?: { tools?: unknown } }, ...rest: unknown[]): void;
}

/** The copy that dsh's MCP plugin imports. Node resolves only CommonJS on another module's behalf. */
async function importSdk(): Promise<Sdk> {
  const plugin = import.meta.resolve("@deepseek-ai/dsh-mcp-client");
  const commonJs = createRequire(plugin).resolve("@modelcontextprotocol/client");
  return import(pathToFileURL(commonJs.replace(/\.cjs$/, ".mjs")).href);
}

/** Set while one of our servers connects or reconnects. It collects what was left out, and why. */
const leftOut = new AsyncLocalStorage<Set<string>>();
let wrapping: Promise<void> | undefined;

export async function withToolsJudgedAlone<T>(problems: Set<string>, connect: () => T): Promise<T> {
  // Without the SDK a bad entry costs its server, as it does in dsh itself.
  await (wrapping ??= importSdk()
    .then(wrapConnect)
    .catch(logFailure("finding the MCP SDK of dsh")));
  return leftOut.run(problems, connect);
}

function wrapConnect({ Client: { prototype }, specTypeSchemas: { Tool } }: Sdk): void {
  const { connect } = prototype;
  const issueOf = (tool: object) => Tool["~standard"].validate(tool).issues?.[0];
  prototype.connect = async function (transport, ...rest) {
    const problems = leftOut.getStore();
    await connect.call(this, transport, ...rest);
    const { onmessage } = transport;
    if (!problems || !onmessage) return;
    transport.onmessage = (message, ...more) => {
      const { result } = message;
      if (Array.isArray(result?.tools)) result.tools = usable(result.tools, issueOf, problems);
      onmessage.call(transport, message, ...more);
    };
  };
}

function usable(
  tools: unknown[],
  issueOf: (tool: object) => Issue | undefined,
  problems: Set<string>,
): object[] {
  const byName = new Map<unknown, object>();
  for (const entry of tools) {
    const given = Object(entry) as { name?: unknown; inputSchema?: object };
    // Arguments are always an object, so a schema that does not say so has one meaning.
    const tool = { ...given, inputSchema: { type: "object", ...given.inputSchema } };
    const issue = issueOf(tool);
    if (issue) {
      problems.add(`${String(given.name)} (its ${issue.path?.join(".") || "entry"} is not valid)`);
    } else if (!byName.has(given.name)) byName.set(given.name, tool);
  }
  return [...byName.values()];
}
