import type { KeyTrial } from "../dsh/api/try-key.ts";
import type { LoginOptions } from "../generated/command-options.gen.ts";
import { askPrivateHost } from "../launcher/hosts/connect.ts";
import { BridgeError } from "../support/errors.ts";
import { KEY_STORED, readKey } from "../support/read-secret.ts";
import { sentence } from "../support/text.ts";

export async function run({
  settings,
  tryKey,
}: Pick<LoginOptions, "settings"> & Partial<LoginOptions>): Promise<number> {
  // A script that pipes a key in may be offline, and expects no request.
  const isTried = tryKey || process.stdin.isTTY;
  const key = await readKey();
  const trial = await askPrivateHost("login", { key, isTried }, settings);
  if (trial?.verdict === "refused") {
    const message = `${describeTrial(trial)} Nothing was stored. Copy the whole key from https://platform.deepseek.com/api_keys, and try again.`;
    throw new BridgeError("auth_required", message);
  }
  if (trial) console.log(describeTrial(trial));
  console.log(KEY_STORED);
  return 0;
}

export function describeTrial({ verdict, reason = "" }: KeyTrial): string {
  return {
    accepted: "DeepSeek accepted the key.",
    refused: `DeepSeek refused the key: ${sentence(reason)}`,
    no_balance: `DeepSeek knows the key, but its account has no balance: ${sentence(reason)}`,
    unknown: `The key could not be tried: ${sentence(reason)}`,
  }[verdict];
}
