import type { ApplyOptions } from "../generated/command-options.gen.ts";
import { applyTask } from "./tasks/settle.ts";
import { withTools } from "./tasks/tools.ts";

export const run = ({ session, settings }: ApplyOptions): Promise<number> =>
  withTools(settings, async (call) => ((await applyTask(call, session)).applied ? 0 : 1));
