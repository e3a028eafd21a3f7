/** `text` with each path into `root` leading into `copy` instead. */
export function relocate(text: string, root: string, copy: string): string {
  const escaped = root.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return text.replace(new RegExp(`(?<![\\w.-])${escaped}(?![\\w.-])`, "g"), () => copy);
}
