import { addWords } from '../../runtime/speech/language.js';
import type { Guidance } from '../../sim/types.js';

addWords({ outOfReach: 'Out of reach', waitingForWay: 'Waiting' });

/** The word for why a pilot is not getting to its goal. */
export function setbackOf({ fallsShort, isWaiting }: Guidance): string | undefined {
  if (fallsShort) return 'outOfReach';
  return isWaiting ? 'waitingForWay' : undefined;
}
