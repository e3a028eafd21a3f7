// Plain text has `\n` line ends and no byte order mark. The model and most editors work on that.
export const BOM = "\ufeff";

export const withoutBom = (text: string): string => (text.startsWith(BOM) ? text.slice(1) : text);

export const plainText = (text: string): string => withoutBom(text).replaceAll("\r\n", "\n");

export const isPlain = (text: string): boolean => !text.startsWith(BOM) && !text.includes("\r\n");
