import { globSync, readFileSync, writeFileSync } from "node:fs";
import { zstdCompressSync, zstdDecompressSync } from "node:zlib";

export const logOf = (rig, { id }) => globSync(`${rig.dshHome}/sessions/*/${id}/*.zstd`)[0];

/** The text of each frame. The first is the header. */
export function framesOf(file) {
  const frames = [];
  for (let rest = readFileSync(file); rest.length > 0;) {
    const { buffer, engine } = zstdDecompressSync(rest, { info: true });
    frames.push(String(buffer));
    rest = rest.subarray(engine.bytesWritten);
  }
  return frames;
}

/** Changes the text of a log's events. */
export function editLog(file, change) {
  const [header, ...events] = framesOf(file);
  writeFileSync(
    file,
    Buffer.concat([header, change(events.join(""))].map((text) => zstdCompressSync(text))),
  );
}
