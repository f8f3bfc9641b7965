import { until } from './watched-page.js';

const STORY = 'instruments-radar-compass--north-up';

async function expectInPanel(page, tab, text) {
  await page.locator(`[role=tab]::-p-text(${tab})`).click();
  const shows = (text) => document.getElementById('storybook-panel-root').innerText.includes(text);
  await until(page, `"${text}" in the ${tab} panel`, shows, text);
}

/** Opens a story with Storybook's panels round it, and gives its first `tagName`. */
async function openInManager(page, origin, storyId, tagName) {
  await page.setViewport({ width: 1400, height: 1000 });
  await page.goto(`${origin}/index.html?path=/story/${storyId}`);
  const preview = await (await page.waitForSelector('#storybook-preview-iframe')).contentFrame();
  return preview.waitForSelector(tagName);
}

/** Uses the whole Storybook once with the mouse, because the other checks bypass its panels. */
export async function checkPanels(page, origin) {
  const compass = await openInManager(page, origin, STORY, 'radar-compass');
  const preview = compass.frame;

  await (await page.waitForSelector('select[id^=control-up]')).select('heading');
  await until(preview, 'the control to reach the compass', (tag) => tag.up === 'heading', compass);
  await expectInPanel(page, 'Code', '<radar-compass up="heading">');

  await compass.click({ offset: { x: 220, y: 135 } });
  await expectInPanel(page, 'Actions', 'nav-heading-change');
  await expectInPanel(page, 'Accessibility', 'No accessibility violations found');
}

/** The boxes of `without` start as the markup has them, and the last to be cleared takes the attribute away. */
export async function checkChoiceOfSeveral(page, origin) {
  const map = await openInManager(page, origin, 'guides-stripped-forms--plain-chart', 'nav-map');
  const box = (name) => `input[id^=control-without][value=${name}]`;
  async function toggle(name, expected) {
    await page.locator(box(name)).click();
    // Storybook keeps the choices in no fixed order.
    const has = (tag, expected) =>
      (tag.getAttribute('without')?.split(' ').sort().join(' ') ?? null) === expected;
    await until(map.frame, `without to be ${expected}`, has, map, expected);
  }

  await toggle('grid', 'buttons craft grid labels waypoints');
  await toggle('buttons', 'craft grid labels waypoints');
  await toggle('labels', 'craft grid waypoints');
  await toggle('waypoints', 'craft grid');
  await toggle('craft', 'grid');
  await toggle('grid', null);
  await expectInPanel(page, 'Code', '<nav-map readonly');
}
