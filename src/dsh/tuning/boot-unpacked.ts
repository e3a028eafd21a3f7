// `node boot-unpacked.js <entry> ...` runs an unpacked dsh, as `node <entry> ...` would.
// dsh asks for the real path of each of its packages several times as it boots, and Node walks every
// folder from the root for each answer. Its own files do not move, so their answers are remembered.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { basename, dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";

process.argv.splice(1, 1);
const walk = fs.realpathSync;
const entry = walk(process.argv[1]!);
const root = dirname(entry);
const known = new Map([[root, root]]);

function remembered(path: string): string {
  let real = known.get(path);
  if (real === undefined) {
    const isLink = fs.lstatSync(path).isSymbolicLink();
    real = isLink ? walk(path) : join(remembered(dirname(path)), basename(path));
    known.set(path, real);
  }
  return real;
}

function realpathSync(path: fs.PathLike, options?: fs.EncodingOption) {
  const absolute = typeof path === "string" && !options ? resolve(path) : "";
  return absolute.startsWith(root + sep) ? remembered(absolute) : walk(path, options);
}

Object.assign(fs, { realpathSync: Object.assign(realpathSync, { native: walk.native }) });
syncBuiltinESMExports();
await import(pathToFileURL(entry).href);
