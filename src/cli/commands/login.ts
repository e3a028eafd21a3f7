import type { LoginOptions } from "../../generated/command-options.gen.ts";
import { BridgeError } from "../../support/errors.ts";
import { askPrivateHost } from "../hosts/connect.ts";
import { readSecret } from "../read-secret.ts";

export async function run({ settings }: LoginOptions): Promise<number> {
  const key = await readSecret("DeepSeek API key (from https://platform.deepseek.com/api_keys): ");
  // The key goes into an HTTP header, where anything else fails much later and obscurely.
  if (!/^[!-~]{1,4096}$/.test(key)) {
    const problem = key === "" ? "No key was given" : "A key is one word of ASCII characters";
    throw new BridgeError("invalid_usage", `${problem}. Nothing was stored.`);
  }
  await askPrivateHost("login", { key }, settings);
  console.log("The key is stored. Running sessions use it from their next request.");
  return 0;
}
