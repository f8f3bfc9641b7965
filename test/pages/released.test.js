import { expect, it } from 'vitest';
import { listSurface, readRecord } from '../../scripts/released/surface.js';

it('every released name is still there, and every new one is on record', async () => {
  const [present, released] = [await listSurface(), readRecord()];
  const lost = released.filter((name) => !present.includes(name));
  const unrecorded = present.filter((name) => !released.includes(name));
  expect(lost, 'pages rely on these').toEqual([]);
  expect(unrecorded, 'run: npm run record').toEqual([]);
}, 60_000);
