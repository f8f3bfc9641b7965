// Gathers the demos, the built script and the built Storybook into site/, for any static host.
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { withoutServer } from '../demo/without-server.js';

const ROOT = new URL('../', import.meta.url);
const SITE = new URL('site/', ROOT);
const BUILT_SCRIPT = /^navdeck(-\w+)?\.js$/;
/** The playground's sources reach the site as their bundle. */
const NOT_SERVED = ['server.js', 'playground'];

const namesIn = (folder) => readdir(new URL(folder, ROOT));
const copy = (from, to) => cp(new URL(from, ROOT), new URL(to, SITE), { recursive: true });

/** In the site the script lies beside the pages, Storybook is there, and a robot's server is not. */
const forSite = (page) =>
  withoutServer(page).replace('src="../dist/', 'src="').replace('<html ', '<html class="site" ');

async function addDemoFile(name) {
  if (!name.endsWith('.html')) return copy(`demo/${name}`, name);
  const page = await readFile(new URL(`demo/${name}`, ROOT), 'utf8');
  await writeFile(new URL(name, SITE), forSite(page));
}

await rm(SITE, { recursive: true, force: true });
await mkdir(SITE);
for (const name of await namesIn('demo')) if (!NOT_SERVED.includes(name)) await addDemoFile(name);
for (const name of await namesIn('dist'))
  if (BUILT_SCRIPT.test(name)) await copy(`dist/${name}`, name);
for (const name of ['LICENSE', 'THIRD-PARTY-NOTICES']) await copy(name, name);
await copy('storybook-static', 'storybook');
// GitHub Pages would otherwise leave out each file whose name begins with an underscore.
await writeFile(new URL('.nojekyll', SITE), '');

console.log('The site is in site/. Serve it under any path.');
