import { setTimeout as sleep } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { bash, eventually, kill, newMachine } from "./machine.ts";

// The long run: FAULT_ROUNDS=200 scripts/test faults
const ROUNDS = Number(process.env.FAULT_ROUNDS ?? 8);
const SEED = Number(process.env.FAULT_SEED ?? 1);

/** What a client may be told when a process was killed under it, or is still letting go of a session. */
const EXPECTED_ERRORS = ["host_lost", "dsh_unavailable", "session_locked"];

const round = fc.record({
  fault: fc.record({
    victim: fc.constantFrom("launcher", "host"),
    signal: fc.constantFrom("SIGKILL", "SIGTERM"),
    // Waiting for an answer first keeps the kills inside turns on a slow machine too.
    after: fc.constantFrom("spawn", "answer", "answer"),
    delayMs: fc.nat(700),
  }),
  clients: fc.array(
    fc.record({ reopen: fc.option(fc.nat(), { freq: 2 }), usesTool: fc.boolean() }),
    { minLength: 1, maxLength: 3 },
  ),
});

test(
  `${ROUNDS} rounds of kills lose no acknowledged turn and leave no process`,
  { timeout: 120_000 + ROUNDS * 30_000 },
  async () => {
    const machine = await newMachine({ DSH_BRIDGE_IDLE_SECONDS: "2" });
    /** The answers that each session has acknowledged. */
    const acknowledged = new Map();
    let turns = 0;

    async function converse(editor, { reopen, usesTool }, state) {
      await editor.initialize();
      const known = [...acknowledged.keys()];
      let sessionId = reopen === null ? undefined : known[reopen % known.length];
      if (sessionId) await editor.load(sessionId);
      else ({ sessionId } = await editor.newSession());
      while (!state.isOver) {
        const answer = `<answer ${turns++}>`;
        const { cue } = machine.model.script([
          ...(usesTool ? [bash("sleep 0.05")] : []),
          { text: ["One ", "moment. ", answer], paceMs: 20 },
        ]);
        const { stopReason } = await editor.prompt(sessionId, cue);
        if (stopReason === "end_turn") {
          acknowledged.set(sessionId, [...(acknowledged.get(sessionId) ?? []), answer]);
        }
        state.answered.resolve();
      }
    }

    for (const { fault, clients } of await fc.sample(round, {
      seed: SEED,
      numRuns: ROUNDS,
      unbiased: true,
    })) {
      const state = { isOver: false, answered: Promise.withResolvers() };
      const editors = clients.map(() => machine.spawn(["acp"]));
      const outcomes = Promise.all(
        editors.map((editor, i) => converse(editor, clients[i], state).catch((error) => error)),
      );
      if (fault.after === "answer") await Promise.race([state.answered.promise, outcomes]);
      await sleep(fault.delayMs);

      if (fault.victim === "launcher") editors[0].child.kill(fault.signal);
      else {
        for (const { pid, command } of machine.processes()) {
          if (command.includes("--profile")) kill(pid, fault.signal);
        }
      }
      state.isOver = true;

      for (const [i, error] of (await outcomes).entries()) {
        if (error === undefined || editors[i].child.killed) continue;
        expect(EXPECTED_ERRORS, error.message).toContain(error.data?.code);
      }
      await Promise.all(editors.map((editor) => editor.leave()));
    }

    await eventually(() => expect(machine.processes()).toEqual([]));
    const reader = await machine.connect();
    const stored = new Set(acknowledged.keys());
    for (let cursor; cursor !== null;) {
      const page = await reader.request("session/list", { cursor });
      for (const { sessionId } of page.sessions) stored.add(sessionId);
      cursor = page.nextCursor ?? null;
    }
    for (const sessionId of stored) {
      const text = await reader.load(sessionId);
      for (const answer of acknowledged.get(sessionId) ?? []) expect(text).toContain(answer);
      expect(await reader.prompt(sessionId, machine.model.script([]).cue)).toMatchObject({
        stopReason: "end_turn",
      });
    }
    expect(acknowledged.size).toBeGreaterThan(0);
    console.info(
      `${stored.size} sessions, ${[...acknowledged.values()].flat().length} of ${turns} turns acknowledged`,
    );
    await reader.leave();
    await eventually(() => expect(machine.processes()).toEqual([]));
  },
);
