import { rmSync } from "node:fs";
import { dirname, resolve } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { Bridge } from "../../core/bridge.ts";
import type { Launch } from "../../core/run/client.ts";
import { TOOL_LISTING } from "../../generated/mcp/listing.gen.ts";
import { McpHttpHandler } from "../../handlers/mcp/http/handler.ts";
import { SERVER_NAME } from "../../handlers/mcp/identity.ts";
import { VERSION } from "../../package.ts";
import { makePrivateFolder, readIfPresent } from "../../support/files.ts";
import { expandTilde } from "../../support/paths.ts";
import { withDefaults } from "../../support/settings.ts";
import { loadToken, type Credential } from "./token.ts";

const FILE_NAME = "mcp-bridge-endpoint.json";

/** MCP over HTTP, apart from the server that carries it: mount `handle`, then `publish` the address. */
export class Endpoint {
  readonly path: string;
  readonly file: string;
  readonly tokenFile: string | undefined;
  readonly handle: McpHttpHandler["handle"];
  readonly #handler: McpHttpHandler;
  #published: object = {};
  #hostName = "";

  static async open(bridge: Bridge, launch: Launch): Promise<Endpoint> {
    return new Endpoint(bridge, launch, await loadToken(bridge.home, launch.settings.token));
  }

  private constructor(bridge: Bridge, launch: Launch, { token, file }: Credential) {
    const { path, max_permission, endpoint_file = FILE_NAME } = withDefaults(launch.settings);
    this.path = path;
    this.file = resolve(bridge.home, expandTilde(endpoint_file));
    this.tokenFile = file;
    const tools = TOOL_LISTING.map(({ name }) => name);
    const info = () => ({ ...this.#published, endpoint_file: this.file, max_permission, tools });
    this.#handler = new McpHttpHandler(bridge, launch, {
      path,
      token,
      info,
      hostName: () => this.#hostName,
    });
    this.handle = this.#handler.handle;
  }

  /** Writes the endpoint file, which never holds the token, and gives the URL. */
  async publish(address: URL): Promise<string> {
    const { origin, hostname: host } = address;
    const port = Number(address.port || (address.protocol === "https:" ? 443 : 80));
    this.#hostName = host;
    const url = origin + this.path;
    const now = new Date().toISOString();
    this.#published = {
      schema_version: 1,
      server: SERVER_NAME,
      version: VERSION,
      url,
      endpoint: url,
      info_endpoint: `${url}/info`,
      origin,
      host,
      port,
      path: this.path,
      auth: "bearer",
      token_required: true,
      token_file: this.tokenFile ?? null,
      pid: process.pid,
      started_at: now,
      updated_at: now,
    };
    await makePrivateFolder(dirname(this.file));
    await writeFileAtomic(this.file, this.#text, { mode: 0o600 });
    process.once("exit", this.#withdraw);
    return url;
  }

  async close(): Promise<void> {
    process.off("exit", this.#withdraw);
    try {
      this.#withdraw();
    } finally {
      await this.#handler.close();
    }
  }

  get #text(): string {
    return `${JSON.stringify(this.#published, undefined, 2)}\n`;
  }

  /** Another server may have published its own address since. */
  readonly #withdraw = (): void => {
    if (readIfPresent(this.file) === this.#text) rmSync(this.file, { force: true });
  };
}
