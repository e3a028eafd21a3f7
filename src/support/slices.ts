// One thread serves every session, so long work runs in slices and lets the others in between.
import { setImmediate as nextTick } from "node:timers/promises";

const SLICE_MS = 4;

let sliceEnd = 0;

/** For a hot loop, where an `await` for each item would cost more than the item. */
export const isSliceOver = (): boolean => performance.now() > sliceEnd;

export async function nextSlice(): Promise<void> {
  await nextTick();
  sliceEnd = performance.now() + SLICE_MS;
}

/** Lets other work in, if this slice is used up. */
export const pace = (): Promise<void> | undefined => (isSliceOver() ? nextSlice() : undefined);

/** Calls `step` with each number below `count`. For steps so short that reading the clock matters. */
export async function repeatInSlices(count: number, step: (index: number) => void): Promise<void> {
  for (let index = 0; index < count; index++) {
    step(index);
    if (index % 512 === 511 && isSliceOver()) await nextSlice();
  }
}
