import { globSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { parse } from "node-html-parser";

const ORIGIN = "https://site.invalid";

/** Each link or image of a built site whose file or anchor is missing. Other sites are not asked. */
export function findDeadLinks(folder: string, base: string): string[] {
  const files = new Set(
    globSync("**/*.*", { cwd: folder }).map((file) => base + file.replaceAll(sep, "/")),
  );
  const pages = new Map(
    [...files]
      .filter((path) => path.endsWith(".html"))
      .map((path) => [path, readPage(join(folder, path.slice(base.length)))]),
  );
  const isAlive = (target: string, from: string) => {
    const { origin, pathname, hash } = new URL(target, ORIGIN + from);
    if (origin !== ORIGIN) return true;
    const path = decodeURIComponent(pathname).replace(/\/$/, "/index.html");
    return hash ? pages.get(path)?.anchors.has(decodeURIComponent(hash.slice(1))) : files.has(path);
  };
  return [...pages].flatMap(([path, { targets }]) =>
    [...targets].filter((target) => !isAlive(target, path)).map((target) => `${path}: ${target}`),
  );
}

function readPage(file: string) {
  const page = parse(readFileSync(file, "utf8"));
  const values = (name: string) =>
    page.querySelectorAll(`[${name}]`).map((element) => element.getAttribute(name)!);
  return {
    anchors: new Set(values("id")),
    targets: new Set([...values("href"), ...values("src")]),
  };
}
