import { expect, it } from 'vitest';
import { CATALOGUE } from '../../src/features/catalogue.ts';
import { FEATURE_FIELDS } from '../../src/runtime/readings/fields.ts';
import { COMMON_WORDS, FEATURE_WORDS } from '../../src/runtime/speech/language.ts';

it('no feature changes the word of another, and each brings the fields that the catalogue names', async () => {
  for (const [name, { load, fields = [] }] of Object.entries(CATALOGUE)) {
    const before = { ...COMMON_WORDS, ...FEATURE_WORDS };
    await load();
    expect({ ...COMMON_WORDS, ...FEATURE_WORDS }, name).toMatchObject(before);
    expect(Object.keys(FEATURE_FIELDS), name).toEqual(expect.arrayContaining(fields));
  }
  const named = Object.values(CATALOGUE).flatMap(({ fields = [] }) => fields);
  expect(named.toSorted()).toEqual(Object.keys(FEATURE_FIELDS).toSorted());
  expect(Object.keys(FEATURE_WORDS).length).toBeGreaterThan(100);
}, 60_000);
