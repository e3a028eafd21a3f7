import { dirname, join } from "node:path";
import manifest from "../package.json" with { type: "json" };

/** This file is one folder deep both as source and when bundled into dist/. */
export const PACKAGE_ROOT = dirname(import.meta.dirname);
export const CLI_FILE = join(PACKAGE_ROOT, manifest.bin["dsh-bridge"]);
export const PLUGIN_FILE = join(PACKAGE_ROOT, manifest.main);
export const BOOT_FILE = join(dirname(PLUGIN_FILE), "boot-unpacked.js");
export const VERSION = manifest.version;
export const SUPPORTED_DSH = manifest.engines.dsh;
