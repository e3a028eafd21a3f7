// The diff libraries cannot pause, and take the square of the changed lines. This one runs in
// slices, is exact up to a thousand edits, and stays linear beyond that.
import { isSliceOver, nextSlice, pace, repeatInSlices } from "../slices.ts";
import type { Lines } from "./text-lines.ts";

/** The old lines from `oldStart` up to `oldEnd` became the new lines from `newStart` up to `newEnd`. */
export interface LineEdit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

const MOST_EXACT_EDITS = 1000;
const EDITS_PER_LEG = 200;

export async function diffLines(before: Lines, after: Lines): Promise<LineEdit[]> {
  const partners = await matchLines(before, after);
  const edits: LineEdit[] = [];
  let [oldStart, newStart] = [0, 0];
  await repeatInSlices(before.length + 1, (oldEnd) => {
    const newEnd = partners[oldEnd] ?? after.length;
    if (newEnd < 0) return;
    if (oldEnd > oldStart || newEnd > newStart) edits.push({ oldStart, oldEnd, newStart, newEnd });
    [oldStart, newStart] = [oldEnd + 1, newEnd + 1];
  });
  return edits;
}

/** For each old line, its place among the new ones, or -1. */
async function matchLines(before: Lines, after: Lines): Promise<Int32Array> {
  const partners = new Int32Array(before.length).fill(-1);
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  for (; start < oldEnd && start < newEnd && before.at(start) === after.at(start); start++) {
    partners[start] = start;
    if (start % 4096 === 4095) await pace();
  }
  while (oldEnd > start && newEnd > start && before.at(oldEnd - 1) === after.at(newEnd - 1)) {
    partners[--oldEnd] = --newEnd;
    if (oldEnd % 4096 === 4095) await pace();
  }

  const [a, b] = await sharedLines(before, after, {
    oldStart: start,
    oldEnd,
    newStart: start,
    newEnd,
  });
  const match = (x: number, y: number) => (partners[a.places[x]!] = b.places[y]!);
  const [ends, origin] = [
    { x: a.ids.length, y: b.ids.length },
    { x: 0, y: 0 },
  ];
  const exact = await walk(a.ids, b.ids, origin, ends, MOST_EXACT_EDITS);
  if (exact.x === ends.x && exact.y === ends.y) {
    exact.report(match);
    return partners;
  }

  let from: Point = origin;
  for (const to of await waypointsOf(a, b, ends)) {
    while (from.x < to.x && from.y < to.y) {
      const leg = await walk(a.ids, b.ids, from, to, EDITS_PER_LEG);
      leg.report(match);
      from = leg;
    }
    if (to !== ends) match(to.x, to.y);
    from = { x: to.x + 1, y: to.y + 1 };
    if (isSliceOver()) await nextSlice();
  }
  return partners;
}

/** One side's lines as numbers, with where each stood, and how often each number occurs. */
interface Side {
  ids: number[];
  places: number[];
  counts: Int32Array;
}

/** Leaves out the lines that only one side has. They cannot match, and are most of a typical change. */
async function sharedLines(before: Lines, after: Lines, range: LineEdit): Promise<[Side, Side]> {
  const { oldStart, oldEnd, newStart, newEnd } = range;
  const count = oldEnd - oldStart;
  // A hash table of old lines. A line's number is its slot, which holds one more than its first place.
  const table = new Int32Array(2 * count + 1);
  const slotOf = (lines: Lines, place: number) => {
    let slot = lines.hashAt(place) % table.length;
    while (table[slot] && before.at(table[slot]! - 1) !== lines.at(place)) {
      slot = (slot + 1) % table.length;
    }
    return slot;
  };
  const newSide = (): Side => ({ ids: [], places: [], counts: new Int32Array(table.length) });
  const [a, b, oldIds] = [newSide(), newSide(), new Int32Array(count)];
  const add = (side: Side, id: number, place: number) => {
    side.ids.push(id);
    side.places.push(place);
    side.counts[id]!++;
  };
  await repeatInSlices(
    count,
    (i) => (table[(oldIds[i] = slotOf(before, oldStart + i))] ||= oldStart + i + 1),
  );
  await repeatInSlices(newEnd - newStart, (i) => {
    const id = slotOf(after, newStart + i);
    if (table[id]) add(b, id, newStart + i);
  });
  await repeatInSlices(count, (i) => b.counts[oldIds[i]!] && add(a, oldIds[i]!, oldStart + i));
  return [a, b];
}

interface Point {
  x: number;
  y: number;
}

/** The longest series of lines that each side has just once and in the same order, and then `end`. */
async function waypointsOf(a: Side, b: Side, end: Point): Promise<Iterable<Point>> {
  const placeInB = new Int32Array(b.counts.length);
  await repeatInSlices(b.ids.length, (y) => (placeInB[b.ids[y]!] = y));
  const yOf = (x: number) => placeInB[a.ids[x]!]!;
  const previous = new Int32Array(a.ids.length);
  const lastOfLength: number[] = [];
  await repeatInSlices(a.ids.length, (x) => {
    if (a.counts[a.ids[x]!] !== 1 || b.counts[a.ids[x]!] !== 1) return;
    let [low, high] = [0, lastOfLength.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (yOf(lastOfLength[middle]!) < yOf(x)) low = middle + 1;
      else high = middle;
    }
    lastOfLength[low] = x;
    previous[x] = lastOfLength[low - 1] ?? -1;
  });
  const series: number[] = [];
  for (let x = lastOfLength.at(-1) ?? -1; x >= 0; x = previous[x]!) series.push(x);
  return (function* () {
    for (const x of series.reverse()) yield { x, y: yOf(x) };
    yield end;
  })();
}

/**
 * Myers's search, from `from` towards `to`. Gives the furthest point that `mostEdits` reach, and a
 * way to report the matches on the way there. `rows[d][i]` is the furthest x with d edits, of which
 * i are removals; -1 is off the grid.
 */
async function walk(a: number[], b: number[], from: Point, to: Point, mostEdits: number) {
  const rows: Int32Array[] = [];
  const yOf = (x: number, d: number, i: number) => from.y + (x - from.x) + d - 2 * i;
  const afterInsertion = (d: number, i: number) => {
    const x = i < d ? rows[d - 1]![i]! : -1;
    return x >= 0 && yOf(x, d, i) <= to.y ? x : -1;
  };
  const afterRemoval = (d: number, i: number) => {
    const x = i > 0 ? rows[d - 1]![i - 1]! : -1;
    return x >= 0 && x < to.x ? x + 1 : -1;
  };
  const startOf = (d: number, i: number) =>
    d === 0 ? from.x : Math.max(afterInsertion(d, i), afterRemoval(d, i));

  let best = { d: 0, i: 0, x: -1, y: -1 };
  for (let d = 0; d <= mostEdits && (best.x < to.x || best.y < to.y); d++) {
    const row = (rows[d] = new Int32Array(d + 1));
    for (let i = 0; i <= d; i++) {
      let x = startOf(d, i);
      let y = yOf(x, d, i);
      if (x >= 0) for (; x < to.x && y < to.y && a[x] === b[y]; x++) y++;
      row[i] = x;
      if (x >= 0 && x + y > best.x + best.y) best = { d, i, x, y };
    }
    if (isSliceOver()) await nextSlice();
  }

  const report = (match: (x: number, y: number) => void) => {
    for (let { d, i } = best; d >= 0; d--) {
      const start = startOf(d, i);
      for (let x = start; x < rows[d]![i]!; x++) match(x, yOf(x, d, i));
      if (d > 0 && start !== afterInsertion(d, i)) i--;
    }
  };
  return { x: best.x, y: best.y, report };
}
