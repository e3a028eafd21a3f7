import type { DiscardOptions } from "../generated/command-options.gen.ts";
import { discardTask } from "./tasks/settle.ts";
import { withTools } from "./tasks/tools.ts";

export const run = ({ session, settings }: DiscardOptions): Promise<number> =>
  withTools(settings, async (call) => ((await discardTask(call, session)).discarded ? 0 : 1));
