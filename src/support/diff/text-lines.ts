import { isSliceOver, nextSlice } from "../slices.ts";

/**
 * A text's lines, each with its line end. They are kept as offsets, because a string for each line
 * of a large file would stop every session while the garbage collector moves them.
 */
export class Lines {
  readonly #text: string;
  readonly #ends: Uint32Array;

  private constructor(text: string, ends: Uint32Array) {
    this.#text = text;
    this.#ends = ends;
  }

  static async of(text: string): Promise<Lines> {
    const ends: number[] = [];
    for (let end = 0; end < text.length;) {
      ends.push((end = text.indexOf("\n", end) + 1 || text.length));
      if (ends.length % 4096 === 0 && isSliceOver()) await nextSlice();
    }
    return new Lines(text, Uint32Array.from(ends));
  }

  get length(): number {
    return this.#ends.length;
  }

  at(index: number): string {
    return this.slice(index, index + 1);
  }

  /** Those lines as one text. */
  slice(start = 0, end = this.length): string {
    return this.#text.slice(this.#offsetOf(start), this.#offsetOf(end));
  }

  /** FNV-1a. */
  hashAt(index: number): number {
    let hash = 0x811c9dc5;
    for (let at = this.#offsetOf(index); at < this.#ends[index]!; at++) {
      hash = Math.imul(hash ^ this.#text.charCodeAt(at), 0x01000193);
    }
    return hash >>> 0;
  }

  #offsetOf(index: number): number {
    return index <= 0 ? 0 : (this.#ends[index - 1] ?? this.#text.length);
  }
}
