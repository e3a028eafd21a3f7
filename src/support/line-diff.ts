// The diff libraries cannot pause, and take the square of the changed lines. This one runs in
// slices, is exact up to a thousand edits, and stays linear beyond that.
import { isSliceOver, nextSlice, pace, repeatInSlices } from "./slices.ts";

/** The old lines from `oldStart` up to `oldEnd` became the new lines from `newStart` up to `newEnd`. */
export interface LineEdit {
  oldStart: number;
  oldEnd: number;
  newStart: number;
  newEnd: number;
}

const MOST_EXACT_EDITS = 1000;
const EDITS_PER_LEG = 200;

/** Each line keeps its line end. */
export async function splitLines(text: string): Promise<string[]> {
  const lines: string[] = [];
  for (let start = 0; start < text.length;) {
    const end = text.indexOf("\n", start) + 1 || text.length;
    lines.push(text.slice(start, end));
    start = end;
    if (lines.length % 4096 === 0 && isSliceOver()) await nextSlice();
  }
  return lines;
}

export async function diffLines(before: string[], after: string[]): Promise<LineEdit[]> {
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
async function matchLines(before: string[], after: string[]): Promise<Int32Array> {
  const partners = new Int32Array(before.length).fill(-1);
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  for (; start < oldEnd && start < newEnd && before[start] === after[start]; start++) {
    partners[start] = start;
    if (start % 4096 === 4095) await pace();
  }
  while (oldEnd > start && newEnd > start && before[oldEnd - 1] === after[newEnd - 1]) {
    partners[--oldEnd] = --newEnd;
    if (oldEnd % 4096 === 4095) await pace();
  }

  const [a, b] = await sharedLines(before.slice(start, oldEnd), after.slice(start, newEnd));
  const match = (x: number, y: number) => (partners[start + a.places[x]!] = start + b.places[y]!);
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
  for (const to of [...(await anchorsOf(a, b)), ends]) {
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
async function sharedLines(before: string[], after: string[]): Promise<[Side, Side]> {
  const numbers = new Map<string, number>();
  const newSide = (): Side => ({ ids: [], places: [], counts: new Int32Array(before.length) });
  const [a, b] = [newSide(), newSide()];
  const add = (side: Side, id: number, place: number) => {
    side.ids.push(id);
    side.places.push(place);
    side.counts[id]!++;
  };
  await repeatInSlices(before.length, (place) => numbers.set(before[place]!, place));
  await repeatInSlices(after.length, (place) => {
    const id = numbers.get(after[place]!);
    if (id !== undefined) add(b, id, place);
  });
  await repeatInSlices(before.length, (place) => {
    const id = numbers.get(before[place]!)!;
    if (b.counts[id]) add(a, id, place);
  });
  return [a, b];
}

interface Point {
  x: number;
  y: number;
}

/** The longest series of lines that each side has just once, and in the same order. */
async function anchorsOf(a: Side, b: Side): Promise<Point[]> {
  type Link = Point & { previous: Link | undefined };
  const placeInB = new Int32Array(b.counts.length);
  await repeatInSlices(b.ids.length, (y) => (placeInB[b.ids[y]!] = y));
  const lastOfLength: Link[] = [];
  await repeatInSlices(a.ids.length, (x) => {
    const id = a.ids[x]!;
    if (a.counts[id] !== 1 || b.counts[id] !== 1) return;
    const y = placeInB[id]!;
    let [low, high] = [0, lastOfLength.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lastOfLength[middle]!.y < y) low = middle + 1;
      else high = middle;
    }
    lastOfLength[low] = { x, y, previous: lastOfLength[low - 1] };
  });
  const anchors: Point[] = [];
  for (let link = lastOfLength.at(-1); link; link = link.previous) anchors.push(link);
  return anchors.reverse();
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
