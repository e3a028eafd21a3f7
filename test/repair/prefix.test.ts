// Providers charge far less for the part of a request that repeats the one before it.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { bash, edit, read } from "../support/calls.ts";
import { framesOf, logOf } from "./logs.ts";
import { reopen, restart, strictRig } from "./strict-provider.ts";

const rig = await strictRig();

/** What the provider's cache sees, in its order, without the brackets that close the last message. */
function cachedText(body) {
  const { model, tools, system, messages } = JSON.parse(body);
  return JSON.stringify([model, tools, system, messages]).replace(/\]\}\]\]$/, "");
}

test("each request starts with the one before it, across modes, undo, idle release and restart", async () => {
  const options = { env: { DSH_BRIDGE_RELEASE_SECONDS: "0" } };
  let session = await rig.session({ files: { "a.txt": `one\n${"a".repeat(1999)}😀\n` } });
  await session.prompt(
    rig.cue(read("a.txt"), { think: "Edit it.", ...edit("a.txt", "one", "two") }),
  );
  for (const mode of ["ask", "read-only", "plan", "danger-full-access", "workspace-write"]) {
    await session.set("mode", mode);
    await session.prompt(`Go on in ${mode}.`);
  }
  await session.prompt(rig.cue(bash("echo made > b.txt")));
  await session.prompt("/undo");
  expect(existsSync(session.path("b.txt"))).toBe(false);
  await session.prompt("After an undo.");
  await session.prompt("/redo");
  session = await reopen(rig, session);
  await session.prompt("After a close.");
  session = await restart(rig, session, options);
  await session.prompt("After a restart.");
  const resumes = () => framesOf(logOf(rig, session)).join("").split('"reason":"resume"').length;
  const beforeRelease = resumes();
  await expect
    .poll(() => session.prompt("After a release?").then(resumes), { interval: 200 })
    .toBeGreaterThan(beforeRelease);

  const requests = rig.provider.requests
    .filter(({ sessionId, body }) => sessionId === session.id && JSON.parse(body).tools?.length)
    .map(({ body }) => cachedText(body));
  expect(requests.length).toBeGreaterThan(11);
  for (const [i, before] of requests.slice(0, -1).entries()) {
    expect(requests[i + 1].slice(0, before.length), `request ${i + 2}`).toBe(before);
  }
});
