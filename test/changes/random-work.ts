import * as fc from "fast-check";

const path = fc.constantFrom("a.txt", "b", "d", "d/a.txt", "d/e/f.txt", "名 前.txt", 'q"\t.txt');
const line = fc.constantFrom("one\n", "two\n", "three\r\n", "\n", "-- é\n", "\\ no", "\ufeff");

export const text = fc.array(line, { maxLength: 12 }).map((parts) => parts.join(""));
const bytes = fc.oneof(
  { weight: 3, arbitrary: text.map((value) => Buffer.from(value)) },
  fc.uint8Array({ maxLength: 80 }).map((value) => Buffer.from(value)),
);

export const startingFiles = fc.record(
  { "a.txt": bytes, b: bytes, "d/a.txt": bytes, "名 前.txt": text },
  { requiredKeys: ["a.txt"] },
);

const printed = (value) => `base64 -d <<< '${value.toString("base64")}'`;

/** A shell command that changes a few paths in some way, or fails to. */
export const command = fc.oneof(
  fc.tuple(path, bytes).map(([p, b]) => `mkdir -p "$(dirname '${p}')"; ${printed(b)} > '${p}'`),
  fc.tuple(path, bytes).map(([p, b]) => `${printed(b)} >> '${p}'`),
  path.map((p) => `sed -i s/one/uno/ '${p}'`),
  path.map((p) => `rm -rf '${p}'`),
  path.map((p) => `rm -rf '${p}'; mkdir -p '${p}'`),
  fc.tuple(path, path).map(([from, to]) => `mv '${from}' '${to}'`),
  fc.tuple(path, path).map(([from, to]) => `cp -r '${from}' '${to}'`),
  fc.tuple(path, fc.constantFrom("755", "700", "u+x")).map(([p, mode]) => `chmod ${mode} '${p}'`),
  fc
    .tuple(path, fc.constantFrom("a.txt", "d", "nowhere"))
    .map(([p, to]) => `rm -rf '${p}'; ln -s ${to} '${p}'`),
);
