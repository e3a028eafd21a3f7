import { randomBytes } from "node:crypto";
import { chmod, link, readFile, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { tokenFile } from "../../dsh/api/home.ts";
import { BridgeError, hasCode } from "../../support/errors.ts";
import { makePrivateFolder } from "../../support/files.ts";

export interface Credential {
  token: string;
  /** Undefined for a token that the operator set. */
  file: string | undefined;
}

/** The operator's token, or else one that is generated once. Removing its file makes a new one. */
export async function loadToken(home: string, configured: string | undefined): Promise<Credential> {
  if (configured !== undefined) return { token: configured, file: undefined };
  const file = tokenFile(home);
  await createOnce(file, randomBytes(32).toString("base64url"));
  await chmod(file, 0o600);
  const token = (await readFile(file, "utf8")).trim();
  if (/^[!-~]{16,}$/.test(token)) return { token, file };
  throw new BridgeError(
    "state_unreadable",
    `${file} must hold a token of at least 16 characters, with no spaces. Remove it to get a new one.`,
  );
}

/** A link appears whole and never replaces a file, so hosts that start together agree. */
async function createOnce(file: string, text: string): Promise<void> {
  const draft = `${file}.${randomBytes(6).toString("hex")}`;
  await makePrivateFolder(dirname(file));
  await writeFile(draft, text, { mode: 0o600 });
  try {
    await link(draft, file);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  } finally {
    await rm(draft);
  }
}
