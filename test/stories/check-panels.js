import { until } from './watched-page.js';

const STORY = 'instruments-radar-compass--north-up';

async function expectInPanel(page, tab, text) {
  await page.locator(`[role=tab]::-p-text(${tab})`).click();
  const shows = (text) => document.getElementById('storybook-panel-root').innerText.includes(text);
  await until(page, `"${text}" in the ${tab} panel`, shows, text);
}

/** Uses the whole Storybook once with the mouse, because the other checks bypass its panels. */
export async function checkPanels(page, origin) {
  await page.setViewport({ width: 1400, height: 1000 });
  await page.goto(`${origin}/index.html?path=/story/${STORY}`);
  const preview = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
  const compass = await preview.waitForSelector('radar-compass');

  await (await page.waitForSelector('select[id^=control-up]')).select('heading');
  await until(preview, 'the control to reach the compass', (tag) => tag.up === 'heading', compass);
  await expectInPanel(page, 'Code', '<radar-compass up="heading">');

  await compass.click({ offset: { x: 220, y: 135 } });
  await expectInPanel(page, 'Actions', 'nav-heading-change');
  await expectInPanel(page, 'Accessibility', 'No accessibility violations found');
}
