// Bundlers warn of a module that is imported both at once and on demand, as `read-level.ts` would be.

export { readLevel } from './readers/read-level.js';
