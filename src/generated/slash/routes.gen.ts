// Generated from schemas/slash/ by `npm run generate`. Do not edit.

import type { SlashRoute } from "../../core/slash/handler.ts";

export const SLASH_ROUTES = new Map<string, SlashRoute>([
  [
    "init",
    {
      usage: "/init [what to stress]",
      input: /^(?:[^]*)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/init.ts"),
    },
  ],
  [
    "review",
    {
      usage: "/review [branch or commit] [what to look for]",
      input: /^(?:[^]*)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/review.ts"),
    },
  ],
]);
