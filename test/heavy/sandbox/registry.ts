// One tiny package for each package manager, served on loopback as its registry would serve it.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { asUser } from "../../sandbox/project.ts";
import { scratchFolder, writeFiles } from "../../support/rig.ts";

const WHEEL = "greeting-1.0.0-py3-none-any.whl";
const GO_MODULE = "module example.com/greeting\n";

const SOURCES = {
  "npm/package/package.json": '{"name":"greeting","version":"1.0.0"}',
  "npm/package/index.js": 'module.exports = "hello from the registry";',
  "wheel/greeting.py": 'TEXT = "hello from the registry"',
  "wheel/greeting-1.0.0.dist-info/METADATA":
    "Metadata-Version: 2.1\nName: greeting\nVersion: 1.0.0\n",
  "wheel/greeting-1.0.0.dist-info/WHEEL":
    "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
  "wheel/greeting-1.0.0.dist-info/RECORD": "",
  "go/example.com/greeting@v1.0.0/go.mod": GO_MODULE,
  "go/example.com/greeting@v1.0.0/greeting.go":
    'package greeting\nconst Text = "hello from the registry"\n',
  "crate/greeting-1.0.0/Cargo.toml": '[package]\nname = "greeting"\nversion = "1.0.0"\n',
  "crate/greeting-1.0.0/src/lib.rs": 'pub const TEXT: &str = "hello from the registry";',
};

const ZIP = `${process.env.DSH_BRIDGE_TEST_PYTHON} -c 'import sys, zipfile; z = zipfile.ZipFile(sys.argv[1], "w"); [z.write(f) for f in sys.argv[2:]]; z.close()'`;

export async function startRegistry() {
  const served = scratchFolder();
  asUser(
    scratchFolder(SOURCES),
    `mkdir -p ${served}/go/example.com/greeting/@v
    tar czf ${served}/greeting.tgz -C npm package
    tar czf ${served}/greeting.crate -C crate greeting-1.0.0
    (cd wheel && ${ZIP} ${served}/${WHEEL} $(find * -type f))
    (cd go && ${ZIP} ${served}/go/example.com/greeting/@v/v1.0.0.zip $(find * -type f))`,
  );
  const downloads = [];
  const server = createServer(({ url, method }, response) => {
    const file = join(served, url.replace(/\/$/, "/index.html"));
    if (!existsSync(file) || !statSync(file).isFile()) return response.writeHead(404).end();
    const isArchive = /\.(tgz|whl|zip|crate)$/.test(url);
    if (isArchive && method === "GET") downloads.push(url);
    const type = file.endsWith(".html")
      ? "text/html"
      : isArchive
        ? "application/octet-stream"
        : "application/json";
    const body = readFileSync(file);
    response.writeHead(200, {
      "content-type": type,
      "content-length": body.length,
      "cache-control": "max-age=3600",
    });
    return response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  const hash = (algorithm, name, encoding) =>
    createHash(algorithm)
      .update(readFileSync(join(served, name)))
      .digest(encoding);
  const dist = {
    tarball: `${url}/greeting.tgz`,
    integrity: `sha512-${hash("sha512", "greeting.tgz", "base64")}`,
  };
  writeFiles(served, {
    "npm/greeting": JSON.stringify({
      name: "greeting",
      "dist-tags": { latest: "1.0.0" },
      time: { "1.0.0": "2020-01-01T00:00:00Z" },
      versions: { "1.0.0": { name: "greeting", version: "1.0.0", dist } },
    }),
    "simple/greeting/index.html": `<a href="/${WHEEL}">${WHEEL}</a>`,
    "go/example.com/greeting/@v/v1.0.0.mod": GO_MODULE,
    "go/example.com/greeting/@v/v1.0.0.info": '{"Version":"v1.0.0"}',
    "crates/config.json": JSON.stringify({ dl: `${url}/{crate}.crate` }),
    "crates/gr/ee/greeting": JSON.stringify({
      name: "greeting",
      vers: "1.0.0",
      deps: [],
      features: {},
      cksum: hash("sha256", "greeting.crate", "hex"),
    }),
  });

  /** Where a user keeps such settings, from their home folder. */
  const settings = {
    ".npmrc": `registry=${url}/npm/\naudit=false\nfund=false\nupdate-notifier=false\n`,
    ".config/pip/pip.conf": `[global]\nindex-url = ${url}/simple\ntrusted-host = 127.0.0.1\ndisable-pip-version-check = true\n`,
    ".config/uv/uv.toml": `index-url = "${url}/simple"\npython-downloads = "never"\n`,
    ".config/go/env": `GOPROXY=${url}/go\nGOSUMDB=off\nGOTOOLCHAIN=local\n`,
    ".cargo/config.toml": `[source.crates-io]\nreplace-with = "ours"\n[source.ours]\nregistry = "sparse+${url}/crates/"\n`,
  };
  return { settings, downloads, close: () => server.close().closeAllConnections() };
}
