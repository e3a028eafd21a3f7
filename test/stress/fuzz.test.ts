import { afterAll, expect, test } from "vitest";
import { CAPPED, fuzz, TARGETS } from "../../bench/scale/fuzz/fuzz.ts";
import { listHosts } from "../../src/host/folder.ts";
import { Rig, scratchFolder } from "../support/rig.ts";

const rig = await Rig.create({ env: CAPPED });
afterAll(() => rig.stop());

const hostPids = () => listHosts(rig.dshHome).map((folder) => folder.readPid());

test.each(Object.keys(TARGETS))(
  "%s refuses seeded bad input clearly, and the same host goes on serving, on a small heap",
  async (target) => {
    await rig.connect();
    const before = hostPids();
    const place = { cwd: scratchFolder(), env: rig.env };
    const { faults, refusalMs } = await fuzz(target, place, { seed: 1, count: 120 });
    expect(faults).toEqual([]);
    expect(refusalMs.length).toBeGreaterThan(60);
    expect(hostPids()).toEqual(before);
  },
);
