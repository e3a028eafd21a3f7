import type { DshContext } from "./context.ts";

/** The context that outlasts every plugin. From dsh 0.2.2 it is under a symbol, and reading `root` throws. */
export const rootOf = (ctx: DshContext): DshContext =>
  (Reflect.get(ctx, Symbol.for("cordis.root")) as DshContext | undefined) ?? ctx.root;
