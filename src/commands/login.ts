import type { LoginOptions } from "../generated/command-options.gen.ts";
import { askPrivateHost } from "../launcher/hosts/connect.ts";
import { KEY_STORED, readKey } from "../support/read-secret.ts";

export async function run({ settings }: LoginOptions): Promise<number> {
  const key = await readKey();
  await askPrivateHost("login", { key }, settings);
  console.log(KEY_STORED);
  return 0;
}
