/** Input that is wrong throughout would otherwise give a problem for every shape. */
export const MOST_PROBLEMS = 100;

export const oneLine = (text: string) => text.replace(/\s+/g, ' ');

export function lineAt(text: string, index: number): number {
  let line = 1;
  for (let i = 0; i < index; i++) {
    if (text[i] === '\n' || (text[i] === '\r' && text[i + 1] !== '\n')) line++;
  }
  return line;
}

export const syntaxError = (text: string, index: number, cause: string) =>
  new SyntaxError(`line ${lineAt(text, index)}: ${oneLine(cause)}`);

/** Text from a file, cut to a length that suits a message. */
export const quote = (value: unknown) => `"${oneLine(String(value).slice(0, 80))}"`;
