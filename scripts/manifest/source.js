// The package with every feature installed. It is one module, so that all share one list of words.
import { CATALOGUE } from '../../src/features/catalogue.ts';
import { COMMON_WORDS, FEATURE_WORDS } from '../../src/runtime/speech/language.ts';

export * as classes from '../../src/index.ts';

for (const { load } of Object.values(CATALOGUE)) await load();

const byKey = ([a], [b]) => (a < b ? -1 : 1);

export const commonWords = COMMON_WORDS;
export const featureWords = Object.fromEntries(Object.entries(FEATURE_WORDS).sort(byKey));
