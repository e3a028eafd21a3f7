/** What the model and the user are told when a guard cannot do its job. */
export const refusal = (cause: string): string =>
  `dsh-bridge refused this call, because ${cause}. Run \`dsh-bridge doctor\` to check this dsh.`;
