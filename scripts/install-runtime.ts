// Prints the path of the pinned dsh, after installing it as the launcher would.
import { dshHome } from "../src/dsh/api/home.ts";
import { installPinnedDsh } from "../src/launcher/dsh/install.ts";
import { cacheFolder } from "../src/launcher/dsh/pinned.ts";
import { readSettings } from "../src/support/settings.ts";

const cacheDir = cacheFolder(readSettings({}, process.env));
console.log(
  await installPinnedDsh(
    { cacheDir, home: dshHome(), env: process.env },
    { needsExecutable: true },
  ),
);
