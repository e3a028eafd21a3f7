// Generated from schemas/slash/ by `npm run generate`. Do not edit.

import type { SlashRoute } from "../../core/slash/handler.ts";

export const SLASH_ROUTES = new Map<string, SlashRoute>([
  [
    "diff",
    {
      usage: "/diff [session]",
      input: /^(?:session)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/diff.ts"),
    },
  ],
  [
    "fork",
    {
      usage: "/fork [number]",
      input: /^(?:\d+)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/fork.ts"),
    },
  ],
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
    "keep",
    {
      usage: "/keep",
      input: /^$/,
      skipsQueue: true,
      load: () => import("../../core/slash/commands/keep.ts"),
    },
  ],
  [
    "redo",
    {
      usage: "/redo",
      input: /^$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/redo.ts"),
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
  [
    "rewind",
    {
      usage: "/rewind [number]",
      input: /^(?:\d+)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/rewind.ts"),
    },
  ],
  [
    "rules",
    {
      usage: "/rules [remove NUMBER | remove all]",
      input: /^(?:^(remove\s+(\d+|all))?$)?$/,
      skipsQueue: true,
      load: () => import("../../core/slash/commands/rules.ts"),
    },
  ],
  [
    "undo",
    {
      usage: "/undo [all]",
      input: /^(?:all)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/undo.ts"),
    },
  ],
]);
