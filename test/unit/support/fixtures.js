import { readFileSync } from 'node:fs';

export const readFixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}.json`, import.meta.url)));

export const readSnapshot = (name) => readFixture(`snapshots/${name}`);
