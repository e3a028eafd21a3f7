import type { LogoutOptions } from "../generated/command-options.gen.ts";
import { askPrivateHost } from "../launcher/hosts/connect.ts";

export async function run({ settings }: LogoutOptions): Promise<number> {
  const { keyRemains } = await askPrivateHost("logout", {}, settings);
  console.log("dsh's credential store no longer holds a DeepSeek API key.");
  if (keyRemains) {
    console.log(
      "DEEPSEEK_API_KEY is still set in the environment or in a .env file, and dsh will use it.",
    );
  }
  return 0;
}
