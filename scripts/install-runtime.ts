// Prints the path of the pinned dsh, after installing it as the launcher would.
import { installPinnedRuntime } from "../src/launcher/dsh/install.ts";
import { cacheFolder } from "../src/launcher/dsh/pinned.ts";
import { readSettings } from "../src/support/settings.ts";

console.log(await installPinnedRuntime(cacheFolder(readSettings({}, process.env)), process.env));
