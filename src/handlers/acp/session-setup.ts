import { checkAbsolute, checkExtraRoots, checkFolder } from "../../core/session/folders.ts";
import type { Session } from "../../core/session/session.ts";
import type {
  LoadSessionResponse,
  NewSessionResponse,
  ResumeSessionRequest,
} from "../../generated/acp/types.gen.ts";
import type { BridgeNoticeData } from "../../generated/events.gen.ts";
import { resolveLinks } from "../../support/paths.ts";
import type { Connection } from "./connection.ts";
import { readServers } from "./mcp-servers.ts";
import { pickerFields, setPicker } from "./pickers.ts";
import { systemPromptOf } from "./system-prompt.ts";

type Setup = Omit<ResumeSessionRequest, "sessionId">;

const extraRootsOf = ({ additionalDirectories }: Setup) =>
  checkExtraRoots("additionalDirectories", additionalDirectories);

/** For new and fork. `make` gives a session that the client holds. */
export async function create(
  connection: Connection,
  params: Setup,
  make: (cwd: string) => Promise<Session>,
): Promise<NewSessionResponse> {
  connection.projects.add(checkAbsolute("cwd", params.cwd));
  const extraRoots = await extraRootsOf(params);
  const session = await make(await checkFolder("cwd", params.cwd));
  if (extraRoots.length > 0) {
    await connection.bridge.extraFolders.set(session.id, params.additionalDirectories);
  }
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
  connection.projects.add(checkAbsolute("cwd", params.cwd));
  const extraRoots = await extraRootsOf(params);
  const session = await connection.bridge.sessions.open(params.sessionId, connection);
  await connection.bridge.extraFolders.set(session.id, params.additionalDirectories);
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
    // Setting a picker writes a file, so of several values for one picker only the last is set.
    for (const [configId, value] of new Map(
      configOptions.map((pick) => [pick.configId, pick.value]),
    )) {
      await setPicker(connection.bridge, session, configId, value);
    }
    const systemPrompt = systemPromptOf(setup);
    if (systemPrompt !== undefined && systemPrompt !== session.settings.choices.systemPrompt) {
      await session.settings.setSystemPrompt(systemPrompt);
    }
    const { toolServers, notices } = readServers(mcpServers, session.cwd);
    session.holders.equip(connection, { extraRoots, toolServers });
    notices.unshift(...(await folderNotices(session.cwd, setup.cwd)));
    const thread = await connection.openThread(session, { replay });
    const fields = pickerFields(await session.settings.pickers());
    thread.announce(notices.map((data) => ({ type: "bridge/notice", data })));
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

/** Zed lists the sessions of every project, and opens each with the folder of its own window. */
async function folderNotices(own: string, named: string): Promise<BridgeNoticeData[]> {
  if (named === own || (await resolveLinks(named)) === (await resolveLinks(own))) return [];
  return [{ title: "This session works in another folder", description: own }];
}
