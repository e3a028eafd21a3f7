declare module "read-cmd-shim" {
  /** The program that one of npm's shims runs, relative to the shim. Throws for any other file. */
  const readCmdShim: { sync(shim: string): string };
  export default readCmdShim;
}
