import { promisify } from "node:util";
import { deflate } from "node:zlib";
import { repeatInSlices } from "../../../support/slices.ts";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE_85 = Buffer.from(`0123456789${LETTERS}!#$%&()*+-;<=>?@^_\`{|}~`);
/** A line starts with the letter that gives its number of bytes. */
const BYTES_PER_LINE = LETTERS.length;

/** Whole content, as a binary patch of git's has it. */
export async function literalOf(bytes: Buffer): Promise<string> {
  const packed = await promisify(deflate)(bytes);
  const padded = Buffer.concat([packed, Buffer.alloc(3)]);
  const lineCount = Math.ceil(packed.length / BYTES_PER_LINE);
  const text = Buffer.alloc(lineCount * (2 + (BYTES_PER_LINE / 4) * 5));
  let at = 0;
  await repeatInSlices(lineCount, (line) => {
    const start = line * BYTES_PER_LINE;
    const length = Math.min(BYTES_PER_LINE, packed.length - start);
    text[at++] = LETTERS.charCodeAt(length - 1);
    for (let group = start; group < start + length; group += 4, at += 5) {
      for (let digit = 4, value = padded.readUInt32BE(group); digit >= 0; digit--) {
        text[at + digit] = BASE_85[value % 85]!;
        value = Math.floor(value / 85);
      }
    }
    text[at++] = 10;
  });
  return `literal ${bytes.length}\n${text.toString("latin1", 0, at)}\n`;
}
