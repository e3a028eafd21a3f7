// Generated from schemas/slash/ by `npm run generate`. Do not edit.

import type { SlashRoute } from "../../core/slash/handler.ts";

export const SLASH_ROUTES = new Map<string, SlashRoute>([
  [
    "compact",
    {
      usage: "/compact [what to keep]",
      input: /^(?:[^]*)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/compact.ts"),
    },
  ],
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
    "jobs",
    {
      usage: "/jobs [stop <job> | stop all]",
      input: /^(?:stop\s+\S+)?$/,
      skipsQueue: true,
      load: () => import("../../core/slash/commands/jobs.ts"),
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
    "permission",
    {
      usage: "/permission [mode]",
      input: /^(?:[^]*)?$/,
      skipsQueue: false,
      load: () => import("../../core/slash/commands/permission.ts"),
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
    "status",
    {
      usage: "/status",
      input: /^$/,
      skipsQueue: true,
      load: () => import("../../core/slash/commands/status.ts"),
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
