// What the server says of itself. The launcher reads this too, so it must not import the SDK.
import { VERSION } from "../../package.ts";

export const SERVER_NAME = "dsh-bridge";

export const SERVER_INFO = { name: SERVER_NAME, title: "DeepSeek Harness", version: VERSION };

export const INSTRUCTIONS =
  "dsh is a coding agent that you can hand work to. Start with dsh_run, and follow up with " +
  "dsh_send_message. While a result says `pending`, do what its `next` says. dsh can be " +
  "wrong about its own work, so give it a `verify` command where you can.";
