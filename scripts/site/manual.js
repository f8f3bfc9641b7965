// Builds the manual's Markdown into pages. The README is the first, and its tables give the navigation.
import { cp, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { slug } from 'github-slugger';
import MarkdownIt from 'markdown-it';
import anchors from 'markdown-it-anchor';
import { exampleOf } from './examples.js';
import { highlight } from './highlight.js';

const ROOT = new URL('../../', import.meta.url);
/** The files that examples name. */
const EXAMPLE_FILES = ['floor-plan.svg', 'passage.geojson', 'passage.nmea', 'patrol.json'];

const read = (path) => readFile(new URL(path, ROOT), 'utf8');

/** All pages and pictures lie in one folder. */
function addressOf(link) {
  if (/^(\w+:|#)/.test(link)) return link;
  const [, file, fragment] = /^([^#]*)(.*)$/.exec(link);
  const name = posix.basename(file).toLowerCase().replace('readme', 'index');
  return name.replace(/\.md$/, '.html') + fragment;
}

const markdown = new MarkdownIt({ highlight }).use(anchors, {
  slugify: slug,
  permalink: anchors.permalink.headerLink(),
});
const { escapeHtml } = markdown.utils;
const { rules } = markdown.renderer;
const { fence } = rules;
markdown.normalizeLink = addressOf;
rules.table_open = () => '<div class="table" tabindex="0"><table>';
rules.table_close = () => '</table></div>';
rules.fence = (tokens, i, ...rest) => {
  const code = fence(tokens, i, ...rest).replace('<pre', '<pre tabindex="0"');
  return tokens[i].meta?.around(code) ?? code;
};

function navigation(readme, current) {
  const groups = readme.split('\n## The manual\n')[1].split('\n### ').slice(1);
  const link = (title, address) =>
    `<a href="${address}"${address === current ? ' aria-current="page"' : ''}>${escapeHtml(title)}</a>`;
  const lists = groups.map((group) => {
    const rows = [...group.matchAll(/^\| \[(.*?)\]\((.*?)\)/gm)];
    const links = rows.map(([, title, path]) => link(title, addressOf(path)));
    return `<div><strong>${escapeHtml(group.split('\n')[0])}</strong>${links.join('')}</div>`;
  });
  return `<div>${link('Overview', 'index.html')}</div>${lists.join('')}`;
}

const layout = (title, links, body) => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(title)} · navdeck manual</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="../auto/navdeck.css">
<link rel="stylesheet" href="../demo.css">
<link rel="stylesheet" href="manual.css">
<script type="module" src="../auto/loader.js"></script>
<script type="module" src="fit-frames.js"></script>
<header><a href="../index.html">navdeck</a> <a href="#contents">Contents</a> <a href="../playground.html">Playground</a></header>
<main>
${body}</main>
<nav id="contents" aria-label="Manual">${links}</nav>
`;

export async function buildManual(folder) {
  const write = (name, text) => writeFile(new URL(name, folder), text);
  const copy = (path) => cp(new URL(path, ROOT), new URL(posix.basename(path), folder));
  await mkdir(folder);
  const docs = (await readdir(new URL('docs/', ROOT))).map((name) => `docs/${name}`);
  const readme = await read('README.md');
  for (const path of ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', ...docs]) {
    if (!path.endsWith('.md')) {
      await copy(path);
      continue;
    }
    const name = addressOf(path);
    // A generated page opens with a comment, which is for contributors.
    const text = (await read(path)).replace(/^<!--.*\n/, '');
    const tokens = markdown.parse(text, {});
    // The contributors' example needs a tag that the reader has yet to write.
    const blocks = path === 'CONTRIBUTING.md' ? [] : tokens.filter(({ info }) => info === 'html');
    for (const [i, block] of blocks.entries()) {
      const frameName = name.replace('.html', `-example-${i + 1}.html`);
      block.meta = await exampleOf(block.content, frameName);
      if (block.meta.frame) await write(frameName, block.meta.frame);
    }
    const body = markdown.renderer.render(tokens, markdown.options, {});
    const title = /^# (.*)/m.exec(text)[1];
    await write(name, layout(title, navigation(readme, name), body));
  }
  for (const name of EXAMPLE_FILES) await copy(`demo/${name}`);
  for (const name of ['manual.css', 'fit-frames.js', 'tile.svg'])
    await copy(`scripts/site/${name}`);
}
