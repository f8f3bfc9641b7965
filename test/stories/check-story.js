import assert from 'node:assert/strict';
import { checkAccessibilityPanel } from './check-accessibility.js';
import { checkControls } from './check-controls.js';
import { checkCopiedCode, worldsIn } from './check-copied-code.js';
import { checkEvents, listenForEvents } from './check-events.js';
import { checkNumberControls } from './check-number-controls.js';
import { checkPaint } from './check-paint.js';
import { openPreview, sourceOf } from './preview.js';

export async function checkStory(page, origin, entry) {
  await listenForEvents(page);
  await openPreview(page, origin, entry);
  await checkPaint(page);
  await checkAccessibilityPanel(page);
  const source = await sourceOf(page);
  const worlds = await worldsIn(page);

  const errors = await checkEvents(page);
  if (!entry.title.endsWith('Bad input')) assert.deepEqual(errors, []);
  await checkNumberControls(page, entry.id);
  await checkControls(page, entry.id);
  await checkCopiedCode(page, source, worlds);
}
