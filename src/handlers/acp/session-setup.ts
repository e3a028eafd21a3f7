import type { ToolServer } from "../../core/run/client.ts";
import { checkAbsolute, checkExtraRoots, checkFolder } from "../../core/session/folders.ts";
import type { Session } from "../../core/session/session.ts";
import type {
  LoadSessionResponse,
  McpServer,
  NewSessionResponse,
  ResumeSessionRequest,
} from "../../generated/acp/types.gen.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { resolveLinks } from "../../support/paths.ts";
import type { Connection } from "./connection.ts";
import { pickerFields, setPicker } from "./pickers.ts";

type Setup = Omit<ResumeSessionRequest, "sessionId">;

const extraRootsOf = ({ additionalDirectories }: Setup) =>
  checkExtraRoots("additionalDirectories", additionalDirectories);

/** For new and fork. `make` gives a session that the client holds. */
export async function create(
  connection: Connection,
  params: Setup,
  make: (cwd: string) => Promise<Session>,
): Promise<NewSessionResponse> {
  const extraRoots = await extraRootsOf(params);
  const session = await make(await checkFolder("cwd", params.cwd));
  return {
    sessionId: session.id,
    ...(await setUp(connection, session, { ...params, extraRoots, replay: false })),
  };
}

/** For load and resume. A session whose folder has gone can still be read, so `cwd` need not exist. */
export async function reopen(
  connection: Connection,
  params: ResumeSessionRequest,
  replay: boolean,
): Promise<LoadSessionResponse> {
  checkAbsolute("cwd", params.cwd);
  const extraRoots = await extraRootsOf(params);
  const session = await connection.bridge.sessions.open(params.sessionId, connection);
  return setUp(connection, session, { ...params, extraRoots, replay });
}

async function setUp(
  connection: Connection,
  session: Session,
  setup: Setup & { extraRoots: string[]; replay: boolean },
): Promise<LoadSessionResponse> {
  const { mcpServers = [], configOptions = [], extraRoots, replay } = setup;
  const wasOpen = connection.has(session.id);
  try {
    // Each costs a write, so a picker that is named twice is set once.
    for (const [configId, value] of new Map(
      configOptions.map((pick) => [pick.configId, pick.value]),
    )) {
      await setPicker(connection.bridge, session, configId, value);
    }
    const toolServers = mcpServers.flatMap((server) => toolServerOf(server, session.cwd) ?? []);
    session.holders.equip(connection, { extraRoots, toolServers });
    const notices = await noticesFor(session, setup);
    const thread = await connection.openThread(session, { replay });
    const fields = pickerFields(await session.settings.pickers());
    thread.announce(notices);
    return fields;
  } catch (error) {
    if (!wasOpen) {
      await (connection.has(session.id)
        ? connection.closeThread(session.id)
        : connection.bridge.sessions.leave(session, connection));
    }
    throw error;
  }
}

async function noticesFor(
  session: Session,
  { cwd, mcpServers = [] }: Setup,
): Promise<SessionEvent[]> {
  const notices = mcpServers
    .filter((server) => !toolServerOf(server, session.cwd))
    .map(({ name }) => ({
      title: `MCP server ${name} is unavailable`,
      description: "dsh speaks only stdio and Streamable HTTP.",
    }));
  // Zed lists the sessions of every project, and opens one with the folder of its window.
  if (cwd !== session.cwd && (await resolveLinks(cwd)) !== (await resolveLinks(session.cwd))) {
    notices.unshift({ title: "This session works in another folder", description: session.cwd });
  }
  return notices.map((data) => ({ type: "bridge/notice", data }));
}

const recordOf = (pairs: { name: string; value: string }[]) =>
  Object.fromEntries(pairs.map(({ name, value }) => [name, value]));

function toolServerOf(server: McpServer, cwd: string): ToolServer | undefined {
  const { name } = server;
  if ("type" in server && server.type === "http" && "url" in server) {
    return {
      name,
      transport: "streamable-http",
      url: server.url,
      headers: recordOf(server.headers),
    };
  }
  if (!("command" in server)) return undefined;
  return {
    name,
    transport: "stdio",
    command: server.command,
    args: server.args,
    env: recordOf(server.env),
    cwd,
  };
}
