import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { listSurface, readRecord } from '../../scripts/released/surface.js';
import { hasUpgradeStep } from '../../scripts/released/upgrade-steps.js';

it('every released name is still there or has an upgrade step, and every new one is on record', async () => {
  const [present, released] = [await listSurface(), readRecord()];
  const changelog = readFileSync('CHANGELOG.md', 'utf8');
  const lost = released.filter(
    (name) => !present.includes(name) && !hasUpgradeStep(changelog, name),
  );
  const unrecorded = present.filter((name) => !released.includes(name));
  expect(lost, 'pages rely on these, and CHANGELOG.md gives no upgrade step').toEqual([]);
  expect(unrecorded, 'run: npm run record').toEqual([]);
}, 60_000);

it('a name may go only with a step of its own', () => {
  const changelog = `The part \`hull\` is nicer.

| What changed | Upgrade step |
| --- | --- |
| \`<nav-map>\` has lost \`glow\` | Use \`theme\` |
| \`trail\` is gone | |
`;
  const mayGo = (name) => hasUpgradeStep(changelog, `<nav-map> attribute ${name}`);
  expect(['glow', 'theme', 'trail', 'hull', 'low'].filter(mayGo)).toEqual(['glow']);
});
