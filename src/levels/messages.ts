export const syntaxError = (text: string, index: number, cause: string) =>
  new SyntaxError(`line ${text.slice(0, index).split(/\r\n?|\n/).length}: ${cause}`);

/** Text from a file, cut to a length that suits a message. */
export const quote = (value: unknown) => `"${String(value).slice(0, 80)}"`;
