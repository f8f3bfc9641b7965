import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, it } from 'vitest';
import { CLIPPED, cutsCorner } from './drawings/clipped.js';
import { painted, useBrowser } from './support.js';

const open = useBrowser();

it('works under the content security policy that the docs give', async () => {
  const [, policy] = /^Content-Security-Policy: (.*)$/m.exec(readFileSync('docs/pages.md', 'utf8'));
  expect(policy).toContain('require-trusted-types-for');
  expect(policy).not.toContain('unsafe');
  const files = {
    '/': `<!doctype html><script src="navdeck.js"></script>
      <nav-map explain camera="free" obstacles="line 0,0 90,90"><nav-obstacle src="plan.svg"></nav-obstacle></nav-map>
      <nav-map id="cut"><nav-obstacle src="clipped.svg"></nav-obstacle></nav-map>
      <nav-sim><nav-map edit></nav-map></nav-sim>
      <radar-compass flash sound></radar-compass><collision-readout></collision-readout><asteroid-field game></asteroid-field>`,
    '/navdeck.js': readFileSync('dist/navdeck.js'),
    '/clipped.svg': CLIPPED,
    '/plan.svg': readFileSync('demo/floor-plan.svg'),
  };
  const server = createServer(({ url }, response) => {
    const type = url === '/' ? 'text/html' : 'text/javascript';
    response
      .writeHead(200, { 'content-security-policy': policy, 'content-type': type })
      .end(files[url]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    const page = await open(`http://127.0.0.1:${server.address().port}/`);
    for (const tag of ['nav-map', 'radar-compass', 'collision-readout', 'asteroid-field'])
      await painted(page, tag);
    await page.waitForFunction(() => document.querySelector('nav-map').sim.settings.width === 1000);
    expect(await page.$eval('nav-map', (map) => map.offsetWidth)).toBe(480);
    expect(await cutsCorner(page, '#cut')).toBe(true);
    await page.waitForSelector('[edit] >>> .toolbar', { visible: true });
    // The page has no charset, as a pasted one may not, and the script must still read true.
    expect(await page.$eval('collision-readout >>> dd', (value) => value.textContent.trim())).toBe(
      '0.0°',
    );
  } finally {
    server.close();
  }
});
