import { expect, test } from "vitest";
import { write } from "../support/calls.ts";
import { callerOn, rig } from "./setting.ts";

test("a fork knows of an undo that came after the last turn", async () => {
  const source = await rig.session();
  await source.prompt(rig.cue(write("a.txt", "a\n")));
  await source.prompt("/undo");
  const fork = await source.client.open(source, "session/fork");
  expect((await (await callerOn(fork)).call("get_changes")).diff).toBe("");
  await fork.prompt("/redo");
  expect(fork.read("a.txt")).toBe("a\n");
});
