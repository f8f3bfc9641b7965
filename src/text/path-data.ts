// SVG path data, read one command at a time. Libraries hold the whole path in memory first, which
// keeps an enormous one from being refused quickly.

export interface PathError {
  message: string;
  /** Offset in the data. */
  index: number;
}

/** `command` is in upper case. The list of numbers is good until the next call. */
export type CommandHandler = (command: string, isRelative: boolean, numbers: number[]) => void;

const NUMBERS_TAKEN: Record<string, number | undefined> = {
  M: 2,
  L: 2,
  H: 1,
  V: 1,
  C: 6,
  S: 4,
  Q: 4,
  T: 2,
  A: 7,
  Z: 0,
};

const SPACE = /\s*/y;
const SEPARATOR = /\s*,?\s*/y;
const NUMBER = /[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?/iy;
/** An arc's two flags need no separator after them. */
const FLAG = /[01]/y;

/** Calls the handler for each command up to the first fault, as browsers draw, and gives that fault. */
export function readPathData(data: string, handle: CommandHandler): PathError | undefined {
  let index = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = index;
    const found = pattern.test(data);
    if (found) index = pattern.lastIndex;
    return found;
  };

  const numbers: number[] = [];
  let command = '';
  let isRelative = false;
  take(SPACE);
  while (index < data.length) {
    const letter = data[index].toUpperCase();
    if (!command && letter !== 'M') return { message: 'it should start with M or m', index: 0 };
    if (NUMBERS_TAKEN[letter] !== undefined) {
      command = letter;
      isRelative = letter !== data[index];
      index++;
      take(SPACE);
    } else if (command === 'Z' || !'+-.0123456789'.includes(letter)) {
      return { message: `bad command ${data[index]}`, index };
    } else if (command === 'M') {
      // More numbers repeat a command, and those after a move are lines.
      command = 'L';
    }

    const count = NUMBERS_TAKEN[command] ?? 0;
    for (let i = 0; i < count; i++) {
      const start = index;
      const isFlag = command === 'A' && (i === 3 || i === 4);
      if (!take(isFlag ? FLAG : NUMBER))
        return { message: `${command} lacks ${isFlag ? 'a flag, 0 or 1' : 'a number'}`, index };
      numbers[i] = Number(data.slice(start, index));
      take(SEPARATOR);
    }
    handle(command, isRelative, numbers);
  }
  return undefined;
}
