import { readWorking } from '../../support/read-working.js';
import { part } from './page.js';

export const workingOf = (map) => readWorking(part(map, 'working'));
