// `node boot-unpacked.js <entry> ...` runs the unpacked pinned dsh, as `node <entry> ...` would.
// Much of a boot goes into finding dsh's own files: listing its packages, resolving each import, and
// following every path from the root. Those files do not move, so the answers are kept for the next boot.
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { BOOT_HOOKS } from "./boot-hooks.ts";

type Resolve = (
  specifier: string,
  parent: string | undefined,
  attributes: object,
) => { url?: string };

interface Packages {
  packageNames: Set<string>;
  packageDirs: Map<string, string>;
  declarers: Map<string, string>;
  versions: Map<string, string>;
}

/** By then the first turn has loaded what it needs. */
const SAVE_AFTER_MS = 3000;

process.argv.splice(1, 1);
const walk = fs.realpathSync;
const entry = walk(process.argv[1]!);
const root = dirname(entry);
const rootUrl = pathToFileURL(root + sep).href;
const file = join(root, `boot-answers-${process.version}.json`);
const answers = readAnswers();
let isUnsaved = false;

function readAnswers(): Map<string, unknown> {
  try {
    const saved = JSON.parse(fs.readFileSync(file, "utf8")) as { root: string; answers: [] };
    return new Map(saved.root === root ? saved.answers : []);
  } catch {
    return new Map();
  }
}

/** Without the file, a boot only takes longer. */
function save(): void {
  if (!isUnsaved) return;
  isUnsaved = false;
  try {
    fs.writeFileSync(`${file}.${process.pid}`, JSON.stringify({ root, answers: [...answers] }));
    fs.renameSync(`${file}.${process.pid}`, file);
  } catch {}
}

function remembered<Answer>(
  question: string,
  find: () => Answer,
  isLasting?: (answer: Answer) => boolean,
): Answer {
  if (answers.has(question)) return answers.get(question) as Answer;
  const answer = find();
  if (isLasting?.(answer) ?? true) {
    answers.set(question, answer);
    isUnsaved = true;
  }
  return answer;
}

function realpathSync(path: fs.PathLike, options?: fs.EncodingOption) {
  const absolute = typeof path === "string" && !options ? resolve(path) : "";
  if (!absolute.startsWith(root + sep)) return walk(path, options);
  // Nearly always the path itself, which need not be stored twice.
  const link = remembered(absolute.slice(root.length), () => {
    const real = walk.native(absolute);
    return real === absolute ? "" : real;
  });
  return link || absolute;
}

const hooks = {
  resolver:
    (native: Resolve): Resolve =>
    (specifier, parent, attributes) => {
      const find = () => native(specifier, parent, attributes);
      if (!parent?.startsWith(rootUrl) || Object.keys(attributes).length > 0) return find();
      const question = `${specifier} from ${parent.slice(rootUrl.length)}`;
      return remembered(question, find, ({ url }) => url?.startsWith(rootUrl) === true);
    },

  packages(find: () => Packages): Packages {
    const [dirs, declarers, versions] = remembered("packages", () => {
      const found = find();
      return [[...found.packageDirs], [...found.declarers], [...found.versions]];
    });
    const packageDirs = new Map(dirs);
    const packageNames = new Set(packageDirs.keys());
    return {
      packageNames,
      packageDirs,
      declarers: new Map(declarers),
      versions: new Map(versions),
    };
  },
};

Object.assign(globalThis, { [Symbol.for(BOOT_HOOKS)]: hooks });
Object.assign(fs, { realpathSync: Object.assign(realpathSync, { native: walk.native }) });
syncBuiltinESMExports();
setTimeout(save, SAVE_AFTER_MS).unref();
process.once("exit", save);
await import(pathToFileURL(entry).href);
