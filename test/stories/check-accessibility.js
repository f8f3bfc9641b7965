import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import { sendToStory } from './preview.js';

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

function assertClean(violations, where) {
  const findings = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target }) => `${id} at ${target.flat().join(' ')}`),
  );
  assert.ok(!findings.length, `axe, ${where}: ${findings.join('; ')}`);
}

/** Reads the very report that the Accessibility panel shows, in both colour schemes. */
export async function checkAccessibilityPanel(page) {
  for (const scheme of ['dark', 'light']) {
    await sendToStory(page, 'updateGlobals', { globals: { scheme } });
    const { shown, violations } = await page.evaluate(() => {
      const { reporters } = window.sent('storyFinished').at(-1);
      return {
        shown: getComputedStyle(document.querySelector('story-stage')).colorScheme,
        violations: reporters.findLast(({ type }) => type === 'a11y')?.result.violations,
      };
    });
    assert.equal(shown, scheme);
    assert.ok(violations, 'the accessibility panel has no report');
    assertClean(violations, scheme);
  }
}

/** The panel does not run on docs pages. Around the stories, their markup is Storybook's own. */
export async function checkStoriesInDocs(page) {
  await page.addScriptTag({ path: AXE });
  const { violations } = await page.evaluate(() => window.axe.run('story-stage'));
  assertClean(violations, 'docs');
}
