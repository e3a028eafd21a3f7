// dsh changes only a file that the session has read, but remembers that only while its agent is
// open, and does not count a file that the user attached. The log knows of both.
import { stat } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { DshContext, FileTarget, RawEvent, RawSession } from "../api/context.ts";
import type { ModelMessage } from "./types.ts";

const READING_TOOLS = new Set(["read", "read_image"]);
const WRITING_TOOLS = new Set(["write", "edit"]);
/** The second of each is for a call inside `run_code`. */
const CALL_EVENTS = new Set(["tool/call", "tool/ptc-dispatch-start"]);
const RESULT_EVENTS = new Set(["tool/result", "tool/ptc-dispatch"]);
const EXCERPT = /^<context path=(".*")>\n([^]*)\n<\/context>$/;

/** The fields of those events, and of a change of folder. */
interface Logged {
  callId?: string;
  subCallId?: string;
  name?: string;
  arguments?: unknown;
  isError?: boolean;
  message?: { toolCallId: string; isError?: boolean };
  cwd?: string;
}

/** dsh's version of the file, if the model has been shown the file as it is now. */
export async function versionAlreadySeen(
  ctx: DshContext,
  session: RawSession,
  target: FileTarget,
): Promise<string | undefined> {
  const fs = ctx.get("fs")!;
  // The version comes first, so that dsh notices a change that is made during these checks.
  const info = await fs.stat(target);
  if (info?.type !== "file") return undefined;
  // Unlike the time of modification, this one cannot be set back.
  const changedAt = Math.floor((await stat(target.targetKey)).ctimeMs);
  for (const path of pathsSeenSince(session, changedAt)) {
    const seen = await fs.resolve(path).catch(() => undefined);
    if (seen?.targetKey === target.targetKey) return info.version;
  }
  const excerpts = excerptsNaming(session, basename(target.targetKey));
  if (excerpts.length === 0) return undefined;
  const text = plain(String(await fs.readText(target)));
  return excerpts.some((excerpt) => plain(excerpt) === text) ? info.version : undefined;
}

function pathsSeenSince(session: RawSession, since: number): Set<string> {
  const paths = new Set<string>();
  const calls = new Map<string | undefined, RawEvent>();
  let cwd = session.header.cwd ?? "";
  for (const event of session.snapshotEvents()) {
    const { type, time, surfaceOp } = event;
    const data = event.data as Logged;
    if (type === "working-directory/change") cwd = data.cwd ?? session.header.cwd ?? "";
    if (CALL_EVENTS.has(type)) calls.set(data.subCallId ?? data.callId, event);
    if (!RESULT_EVENTS.has(type) || time < since || typeof surfaceOp === "object") continue;
    const call = calls.get(data.subCallId ?? data.message?.toolCallId);
    if (!call || (data.message ?? data).isError) continue;
    const { name = "", arguments: input } = call.data as Logged;
    // A read saw the file as it was when the call began, and a write left it as it was at the end.
    if (!WRITING_TOOLS.has(name) && !(READING_TOOLS.has(name) && call.time >= since)) continue;
    const { file_path } = (typeof input === "string" ? JSON.parse(input) : input) as {
      file_path: string;
    };
    paths.add(resolve(cwd, file_path));
  }
  return paths;
}

/** The text of each attachment whose path ends in this name. */
function excerptsNaming(session: RawSession, name: string): string[] {
  return session
    .snapshotEvents()
    .filter(({ type }) => type === "user/message")
    .flatMap(({ data }) => (data as ModelMessage).content)
    .map(({ text = "" }) => EXCERPT.exec(text))
    .flatMap((match) => (match?.[1]!.endsWith(`${name}"`) ? match[2]! : []));
}

/** Editors drop a byte order mark, and may change the line ends. */
const plain = (text: string) => text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
