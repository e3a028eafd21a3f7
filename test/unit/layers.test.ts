// The linter forbids imports against the layers and cycles of values. This also sees types and folders.
import { globSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";

const SOURCE = join(import.meta.dirname, "../../src");
/** Each may import those after it. */
const LAYERS = ["commands", "launcher", "host", "handlers", "core", "dsh", "support"];
const RELATIVE_IMPORT = /(?:from |import\(|import )\s*"(\.[^"]+\.ts)"/g;

/** Generated code is left out: dispatch tables import the handlers that import their types. */
const isWritten = (file) => !file.startsWith("generated/");

const imports = globSync("**/*.ts", { cwd: SOURCE })
  .map((file) => file.replaceAll("\\", "/"))
  .filter(isWritten)
  .flatMap((from) =>
    [...readFileSync(join(SOURCE, from), "utf8").matchAll(RELATIVE_IMPORT)]
      .map(([, path]) => ({ from, to: posix.join(posix.dirname(from), path) }))
      .filter(({ to }) => isWritten(to)),
  );

/**
 * Counts each import as one between the two entries of the folder where the paths part ways:
 * `core/run/run.ts` importing `core/feed/turn.ts` is `core/run` importing `core/feed`.
 */
function graphOf(edges) {
  const graph = new Map();
  for (const { from, to } of edges) {
    const [a, b] = [from.split("/"), to.split("/")];
    const depth = a.findIndex((part, i) => part !== b[i]) + 1;
    const [source, target] = [a, b].map((parts) => parts.slice(0, depth).join("/"));
    graph.set(source, (graph.get(source) ?? new Map()).set(target, `${from} -> ${to}`));
  }
  return graph;
}

/** Each as the imports that make it up. */
function cyclesIn(edges) {
  const graph = graphOf(edges);
  const visited = new Set();
  function visit(node, path) {
    const start = path.findIndex((step) => step.node === node);
    if (start !== -1) {
      return [
        path
          .slice(start)
          .map((step) => step.via)
          .join(", "),
      ];
    }
    if (visited.has(node)) return [];
    visited.add(node);
    return [...(graph.get(node) ?? [])].flatMap(([next, via]) =>
      visit(next, [...path, { node, via }]),
    );
  }
  return [...graph.keys()].flatMap((node) => visit(node, []));
}

test("imports point one way through the layers", () => {
  const rankOf = (file) => LAYERS.indexOf(file.split("/")[0]);
  expect(imports.length).toBeGreaterThan(500);
  expect(imports.filter(({ from, to }) => rankOf(to) !== -1 && rankOf(to) < rankOf(from))).toEqual(
    [],
  );
});

test("no files or folders import each other, even for types", () => {
  expect(cyclesIn(imports)).toEqual([]);
});

test("two folders count as a cycle even where their files form none", () => {
  const edges = [
    { from: "a/one.ts", to: "b/one.ts" },
    { from: "b/two.ts", to: "a/two.ts" },
  ];
  expect(cyclesIn(edges)).toEqual(["a/one.ts -> b/one.ts, b/two.ts -> a/two.ts"]);
});
