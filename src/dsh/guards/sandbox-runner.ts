// dsh confines a command by putting a runner in front of it: bubblewrap, Landlock or macOS's sandbox-exec.

interface Confined {
  argv: string[];
}

interface Adjustment {
  writable?: readonly string[];
  /** Landlock and Windows can only grant access, so there it stays readable. */
  hidden?: string;
}

/** `confined` is what dsh made of `command`. */
export function adjustRunner(
  confined: Confined,
  command: string[],
  adjustment: Adjustment,
): Confined {
  const runner = confined.argv.slice(0, -command.length - 1);
  const rest = confined.argv.slice(runner.length);
  return { ...confined, argv: [...adjusted(runner, adjustment), ...rest] };
}

function adjusted(runner: string[], { writable = [], hidden }: Adjustment): string[] {
  if (runner.includes("--ro-bind")) {
    const binds = writable.flatMap((root) => ["--bind", root, root]);
    return [...runner, ...binds, ...(hidden ? ["--tmpfs", hidden] : [])];
  }
  if (runner.includes("--rw")) return [...runner, ...writable.flatMap((root) => ["--rw", root])];
  if (runner.at(-2) === "-p") {
    const rules = writable.map((root) => `(allow file-write* ${subpath(root)})`);
    if (hidden) rules.push(`(deny file-read* ${subpath(hidden)})`);
    return runner.with(-1, [runner.at(-1), ...rules].join(" "));
  }
  if (writable.length === 0) return runner;
  throw new Error(
    "This sandbox cannot make extra folders writable. Open the session without them.",
  );
}

const subpath = (folder: string) => `(subpath "${folder.replace(/["\\]/g, "\\$&")}")`;
