import type { FileChange, FileVersion } from "../../generated/events.gen.ts";
import { isWithin, resolveLinksSync } from "../../support/paths.ts";
import { head } from "../../support/text.ts";
import type { Checkpoints } from "./checkpoints.ts";
import { Repository } from "./git/repository.ts";
import { netChanges } from "./merge/net.ts";
import { changedFilesOf, type ChangedFile } from "./patch/files.ts";
import { patchOf, type PatchRoot } from "./patch/patch.ts";
import { isOldHash, type Copies } from "./store/copies.ts";

/** A page ends after this long, however little it holds, so that a call stays quick. */
const PAGE_MS = 2000;

/** The net changes of some turns, file by file. */
export interface Review {
  /** The session's folder, as a real path. */
  workspace: string;
  root: PatchRoot;
  files: ChangedFile[];
  /** Why the list may be incomplete. */
  gaps: string[];
}

/** By default, of every turn that was not taken back. */
export async function review(
  { session, copies }: Checkpoints,
  turns?: readonly number[],
): Promise<Review> {
  const checkpoints = session.ledger.changes.checkpointsOf(turns);
  const workspace = resolveLinksSync(session.cwd);
  const repository = Repository.around(workspace);
  const root = {
    folder: repository?.root ?? workspace,
    hashAlgorithm: repository?.hashAlgorithm ?? "sha1",
  };
  const changes = await upgraded(
    copies,
    checkpoints.flatMap((checkpoint) => checkpoint.changes),
  );
  const net = await netChanges(copies, changes);
  const files = await changedFilesOf(copies, net, (path) => isWithin(root.folder, path));
  const gaps = [...new Set(checkpoints.flatMap(({ gap }) => gap ?? []))];
  const { damagedFile } = session.ledger;
  if (damagedFile) gaps.push(`Changes may be missing, because ${damagedFile} is damaged.`);
  return { workspace, root, files, gaps };
}

/** Gives the copies of release 0.1 today's hashes, so that they compare with files and with newer copies. */
export async function upgraded(copies: Copies, changes: FileChange[]): Promise<FileChange[]> {
  const upgrade = async (version: FileVersion | undefined) => {
    const bytes = version?.hash && isOldHash(version.hash) && (await copies.read(version.hash));
    return bytes ? { ...version, hash: await copies.keep(bytes) } : version;
  };
  const result: FileChange[] = [];
  for (const change of changes) {
    const { path, before, after } = change;
    const isOld = isOldHash(before?.hash ?? "") || isOldHash(after?.hash ?? "");
    result.push(
      isOld
        ? {
            path: resolveLinksSync(path),
            before: await upgrade(before),
            after: await upgrade(after),
          }
        : change,
    );
  }
  return result;
}

/** The part of the patch that the last page ended in. A large one is not worked out again for each page. */
let unfinished: WeakRef<{ key: string; text: string }> | undefined;

/** A page of the patch. `cursor` is a file's index, and an offset into its part. */
export async function patchPage(
  copies: Copies,
  { files, root }: Review,
  { cursor = "0:0", size }: { cursor?: string; size: number },
): Promise<{ diff: string; nextCursor: string | undefined }> {
  const deadline = Date.now() + PAGE_MS;
  let [index, offset] = cursor.split(":").map(Number) as [number, number];
  let diff = "";
  for (; index < files.length && Date.now() < deadline; index++, offset = 0) {
    const key = JSON.stringify([root, files[index]]);
    const known = offset > 0 ? unfinished?.deref() : undefined;
    const part =
      known?.key === key ? known : { key, text: await patchOf(copies, files[index]!, root) };
    const rest = part.text.slice(offset);
    if (diff.length + rest.length <= size) diff += rest;
    else if (diff) break;
    else {
      const start = head(rest, size);
      diff = start.slice(0, start.lastIndexOf("\n") + 1) || start;
      offset += diff.length;
      unfinished = new WeakRef(part);
      break;
    }
  }
  return { diff, nextCursor: index < files.length ? `${index}:${offset}` : undefined };
}
