/** Input that is wrong throughout would otherwise give a problem for every shape. */
export const MOST_PROBLEMS = 100;

const oneLine = (text: string) => text.replace(/\s+/g, ' ');

export const syntaxError = (text: string, index: number, cause: string) =>
  new SyntaxError(`line ${text.slice(0, index).split(/\r\n?|\n/).length}: ${oneLine(cause)}`);

/** Text from a file, cut to a length that suits a message. */
export const quote = (value: unknown) => `"${oneLine(String(value).slice(0, 80))}"`;
