/** Splits the description of a column, written as `a: this. b: that.`, into the meaning of each value. */
export function legend(column: { description: string; enum: string[] }): Record<string, string> {
  const label = new RegExp(`\`?\\b(${column.enum.join("|")})\`?: `);
  const [, ...parts] = column.description.split(label);
  return Object.fromEntries(
    column.enum.map((name) => {
      const at = parts.indexOf(name);
      if (at < 0) throw new Error(`"${column.description}" does not explain ${name}`);
      return [name, parts[at + 1]!.trim()];
    }),
  );
}
