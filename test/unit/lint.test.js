import { ESLint } from 'eslint';
import { expect, it } from 'vitest';

const eslint = new ESLint();

it.each([
  ['src/draw/pen.ts', 'export const of = (sim: { model: 1 }) => sim.model;', /Only rules reach/],
  ['src/draw/pen.ts', 'export const of = ({ model }: { model: 1 }) => model;', /Only rules reach/],
  ['src/draw/pen.ts', "export * from '../features/zones/paint.js';", /kernel imports no feature/],
  ['src/sim/step.ts', "export type * from '../features/zones/rules/zone.js';", /kernel imports no/],
  ['src/runtime/clock.ts', "void import('../features/editor/editor.js');", /kernel imports no/],
  ['src/api/hosting.ts', "export * from '../features/zones/paint.js';", /without a page/],
  ['src/draw/frame.ts', "export type { Ink } from './pen.js';", /closes a circle/],
  ['src/draw/pen.ts', "export { Clock } from '../runtime/clock.js';", /draw comes before runtime/],
  [
    'src/sim/obstacles/key.ts',
    "export { TANK } from '../craft/tank.js';",
    /obstacles comes before/,
  ],
  ['src/elements/nav-map/camera.ts', "export * from '../nav-sim/nav-sim.js';", /Tags never/],
  ['src/runtime/world/world.ts', 'export const now = performance.now();', /world’s clock/],
])('the linter refuses in %s: %s', async (filePath, code, message) => {
  const [{ messages }] = await eslint.lintText(code, { filePath });
  expect(messages.map((each) => each.message).join()).toMatch(message);
});
