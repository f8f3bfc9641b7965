// Gathers the demos, the manual, the scripts and the built Storybook into site/, for any static host.
import { execFileSync } from 'node:child_process';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { withoutServer } from '../../demo/without-server.js';
import { buildManual } from './manual.js';

const ROOT = new URL('../../', import.meta.url);
const SITE = new URL('site/', ROOT);
/** TypeScript reaches the site as the bundles in demo/dist. */
const NOT_SERVED = /^(server\.js|tsconfig\.json|drop|playground|.*\.ts)$/;

const namesIn = (folder) => readdir(new URL(folder, ROOT));
const copy = (from, to) => cp(new URL(from, ROOT), new URL(to, SITE), { recursive: true });

/** In the site the scripts lie beside the pages, Storybook is there, and a robot's server is not. */
const forSite = (page) =>
  withoutServer(page).replaceAll('"../dist/', '"').replace('<html ', '<html class="site" ');

async function addDemoFile(name) {
  if (!name.endsWith('.html') && name !== 'from-disk.js') return copy(`demo/${name}`, name);
  const page = await readFile(new URL(`demo/${name}`, ROOT), 'utf8');
  await writeFile(new URL(name, SITE), forSite(page));
}

await rm(SITE, { recursive: true, force: true });
await mkdir(SITE);
for (const name of await namesIn('demo')) if (!NOT_SERVED.test(name)) await addDemoFile(name);
for (const name of ['auto', 'navdeck.js']) await copy(`dist/${name}`, name);
for (const name of ['LICENSE', 'THIRD-PARTY-NOTICES']) await copy(name, name);
await buildManual(new URL('manual/', SITE));
const command = fileURLToPath(new URL('dist/posters/node/command.js', ROOT));
execFileSync(process.execPath, [command, 'posters', fileURLToPath(SITE)], { stdio: 'inherit' });
await copy('storybook-static', 'storybook');
// GitHub Pages would otherwise leave out each file whose name begins with an underscore.
await writeFile(new URL('.nojekyll', SITE), '');

console.log('The site is in site/. Serve it under any path.');
