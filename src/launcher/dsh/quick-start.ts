// Edits to the unpacked copy of the pinned dsh that shorten its boot and leave what it does alone. The wheel
// is pinned by its hash, so each one is known to match. Each works alone, since a host may boot meanwhile.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { BOOT_HOOKS } from "../../dsh/tuning/boot-hooks.ts";

type Edit = [file: string, from: string, to: string];

/** Raise it when an edit is added, and existing installations get that too. */
const REVISION = 2;

const REQUIRE = 'process.getBuiltinModule("module").createRequire(import.meta.url)';
const HOOKS = `globalThis[Symbol.for("${BOOT_HOOKS}")]`;

/** Stands for `value`, which is worked out at its first use. */
const lazily = (value: string) =>
  `((load, value) => new Proxy(function () {}, { get: (_, key) => (value ??= load())[key], apply: (_, self, args) => Reflect.apply(value ??= load(), self, args), construct: (_, args) => new (value ??= load())(...args) }))(() => ${value})`;

const dsh = (name: string, file = "index.js") => `@deepseek-ai/${name}/lib/${file}`;

const lazyImport = (file: string, names: string[], library: string): Edit => [
  file,
  `import { ${names.join(", ")} } from "${library}";`,
  names.map((name) => `const ${name} = ${lazily(`${REQUIRE}("${library}").${name}`)};`).join(" "),
];

/** About half of the 475 modules of a boot are in libraries that an ordinary turn never calls. */
const LAZY_LIBRARIES: Edit[] = [
  lazyImport(dsh("dsh-schedule"), ["Temporal"], "@js-temporal/polyfill"),
  lazyImport(dsh("dsh-tool-fs"), ["structuredPatch"], "diff"),
  lazyImport(
    dsh("dsh-credentials-local"),
    ["Document", "isMap", "isScalar", "parseDocument"],
    "yaml",
  ),
  lazyImport(dsh("dsh-skill-filesystem"), ["parse"], "yaml"),
  lazyImport(dsh("dsh-sandbox-windows-acl", "types-Cl_DXjhk.js"), ["parse"], "yaml"),
  [
    dsh("dsh-llm-deepseek-account"),
    'import semver from "semver";',
    `const semver = ${lazily(`${REQUIRE}("semver")`)};`,
  ],
  [
    dsh("dsh-app-boot"),
    'import semver, { parse } from "semver";',
    `const [valid, parse, inRange] = ["valid", "parse", "satisfies"].map((name) => ${REQUIRE}("semver/functions/" + name)); const semver = { valid, satisfies: inRange };`,
  ],
  ...["core/index.js", "classic/external.js"].map((file): Edit => [
    `zod/v4/${file}`,
    'export * as locales from "../locales/index.js";',
    `export const locales = ${lazily(`${REQUIRE}("../locales/index.js")`)};`,
  ]),
  // Its converter is made as the module loads, and needs this parser only to convert a page.
  [
    "turndown/lib/turndown.cjs.js",
    "var domino = require('@mixmark-io/domino');",
    "var domino = { createDocument: (html) => require('@mixmark-io/domino').createDocument(html) };",
  ],
];

const SAVED_WORK: Edit[] = [
  [
    dsh("dsh-app-boot"),
    "function collectInstallationScopePackages(",
    `function collectInstallationScopePackages(...args) { const find = () => findPackages(...args); return ${HOOKS}?.packages(find) ?? find(); } function findPackages(`,
  ],
  [
    dsh("dsh-app-boot"),
    "const adaptEsm = (native) => {",
    `const adaptEsm = (native) => { native = ${HOOKS}?.resolver(native) ?? native;`,
  ],
  // Cordis prepares an error at each use of a service, and nearly all of the cost is its stack.
  [
    dsh("cordis"),
    'const error = /* @__PURE__ */ new Error(`cannot get property "${prop}" without inject`);',
    'const { stackTraceLimit } = Error; Error.stackTraceLimit = 0; const error = new Error(`cannot get property "${prop}" without inject`); Error.stackTraceLimit = stackTraceLimit;',
  ],
  [
    dsh("cordis"),
    "function enhanceError(error) {\n",
    "function enhanceError(error) { Error.captureStackTrace(error, enhanceError);\n",
  ],
  // It also takes two stacks for each effect, in case a failure's own stack should want their frames added.
  [dsh("cordis"), "error: /* @__PURE__ */ new Error()\n", 'error: { stack: "" }\n'],
  [
    dsh("cordis"),
    "const outerError = /* @__PURE__ */ new Error();",
    'const outerError = { stack: "" };',
  ],
];

const markIn = (root: string) => join(root, `.quick-start-${REVISION}`);

/** `root` is the unpacked copy. */
export const hasQuickStart = (root: string): boolean => existsSync(markIn(root));

export function addQuickStart(root: string): void {
  for (const [name, from, to] of [...LAZY_LIBRARIES, ...SAVED_WORK]) {
    const file = join(root, "node_modules", name);
    const text = readFileSync(file, "utf8");
    if (text.includes(to)) continue;
    if (!text.includes(from)) throw new Error(`${file} is not as the pinned dsh has it.`);
    writeFileAtomic.sync(
      file,
      text.replace(from, () => to),
      { fsync: false },
    );
  }
  writeFileSync(markIn(root), "");
}
