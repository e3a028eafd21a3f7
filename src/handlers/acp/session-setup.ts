import type { ToolServer } from "../../core/client.ts";
import { checkAbsolute, checkExtraRoots, checkFolder } from "../../core/folders.ts";
import type { Session } from "../../core/session.ts";
import type { NewSession } from "../../core/sessions.ts";
import type {
  LoadSessionResponse,
  McpServer,
  ResumeSessionRequest,
} from "../../generated/acp/types.gen.ts";
import type { SessionEvent } from "../../generated/events.gen.ts";
import { resolveLinks } from "../../support/paths.ts";
import type { Connection } from "./connection.ts";
import { pickerFields, setPicker } from "./pickers.ts";

type Setup = Omit<ResumeSessionRequest, "sessionId">;

export async function foldersOf({ cwd, additionalDirectories }: Setup): Promise<NewSession> {
  return {
    cwd: await checkFolder("cwd", cwd),
    extraRoots: await checkExtraRoots("additionalDirectories", additionalDirectories),
  };
}

/** A session whose folder has gone can still be read, so `cwd` need not exist. */
export async function reopen(
  connection: Connection,
  params: ResumeSessionRequest,
  replay: boolean,
): Promise<LoadSessionResponse> {
  const cwd = checkAbsolute("cwd", params.cwd);
  const extraRoots = await checkExtraRoots("additionalDirectories", params.additionalDirectories);
  const session = await connection.bridge.sessions.open(params.sessionId, connection);
  await session.settings.setExtraRoots(extraRoots);
  // Zed lists the sessions of every project, and opens one with the folder of its window.
  const isElsewhere = (await resolveLinks(cwd)) !== (await resolveLinks(session.cwd));
  return setUp(
    connection,
    session,
    params,
    replay,
    isElsewhere ? [notice("This session works in another folder", session.cwd)] : [],
  );
}

/** What new, load, resume and fork have in common, once the client holds the session. */
export async function setUp(
  connection: Connection,
  session: Session,
  { mcpServers = [], configOptions = [] }: Setup,
  replay = false,
  notices: SessionEvent[] = [],
): Promise<LoadSessionResponse> {
  try {
    for (const { configId, value } of configOptions)
      await setPicker(connection.bridge, session, configId, value);
    session.toolServers.add(
      mcpServers.flatMap((server) => toolServerOf(server, session.cwd) ?? []),
    );
    const thread = await connection.openThread(session, { replay });
    const fields = pickerFields(await session.settings.pickers());
    const unsupported = mcpServers.filter((server) => !toolServerOf(server, session.cwd));
    thread.announce([
      ...notices,
      ...unsupported.map(({ name }) =>
        notice(`MCP server ${name} is unavailable`, "dsh speaks only stdio and Streamable HTTP."),
      ),
    ]);
    return fields;
  } catch (error) {
    await (connection.has(session.id)
      ? connection.closeThread(session.id)
      : connection.bridge.sessions.leave(session, connection));
    throw error;
  }
}

const notice = (title: string, description: string): SessionEvent => ({
  type: "bridge/notice",
  data: { title, description },
});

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
