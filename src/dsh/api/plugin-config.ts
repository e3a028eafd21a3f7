import z from "@deepseek-ai/schemastery";
import { describeSettings } from "../../generated/plugin-config.gen.ts";

export type Schemastery = typeof z;

/** dsh describes the settings from this. The bridge checks them, so that a mistake reads the same everywhere. */
export const Config = Object.defineProperty(describeSettings(z), "~standard", {
  value: { version: 1, vendor: "dsh-bridge", validate: (value: unknown) => ({ value }) },
});
