// The page tests try the loader's every case in Chromium. This shows that it runs in each browser.
import { expect } from 'chai';
import { cleanUpAfterEach, mount, until } from './support/page.js';

cleanUpAfterEach();

it('the loader defines the tags of a page, and brings the parts that they ask for', async () => {
  const $ = await mount('<iframe src="/test/fixtures/blank.html"></iframe>');
  const view = $('iframe').contentWindow;
  await until(() => view.load);
  view.document.body.innerHTML =
    '<nav-sim><nav-map edit></nav-map><nav-obstacle point="3,4"></nav-obstacle></nav-sim>';
  await view.load('/dist/auto/loader.js');
  const { sim, shadowRoot } = await view.navdeck.ready(view.document.querySelector('nav-map'));
  expect(sim.nearest(0, 0).distance).to.equal(5);
  expect(view.customElements.get('radar-compass')).to.equal(undefined);
  await view.navdeck.load('editor');
  await until(() => shadowRoot.querySelector('.toolbar'));
});
