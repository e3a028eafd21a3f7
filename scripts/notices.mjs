import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(@[^/]+\/)?[^/]+/;
const LICENCE_FILE = /^(licen[cs]e|copying|notice)/i;
const LICENCE_SECTION = /^#* *licen[cs]e\b[^]*/im;

/** The licence of every package that esbuild put code from into dist/. */
export function notices(root, builds) {
  const folders = builds
    .flatMap(({ metafile }) => Object.values(metafile.outputs))
    .flatMap(({ inputs }) => Object.keys(inputs))
    .flatMap((path) => PACKAGE_FOLDER.exec(path)?.[0] ?? []);
  const sections = new Set([...new Set(folders)].map((folder) => notice(join(root, folder))));
  return ["dsh-bridge bundles code from these packages.\n", ...[...sections].sort()].join(
    `\n${"-".repeat(80)}\n`,
  );
}

function notice(folder) {
  const read = (file) => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).sort();
  const readme = files
    .filter((file) => /^readme/i.test(file))
    .map(read)
    .join("\n");
  const text =
    files
      .filter((file) => LICENCE_FILE.test(file))
      .map(read)
      .join("\n\n") || LICENCE_SECTION.exec(readme)?.[0];
  if (!text) throw new Error(`${name} has no licence text to ship with its code.`);
  return `${name} ${version} (${license})\n\n${text}\n`;
}
