import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { install } from './install.js';
import { run } from './run.js';

const NOT_SOURCE = ['.git', 'node_modules', 'dist', 'storybook-static', 'coverage'];

/** Linked from this project and not installed, so that its lockfile decides their versions. */
const TOOLS = [
  '@11ty/eleventy',
  '@11ty/eleventy-plugin-rss',
  '@types/react',
  '@types/react-dom',
  '@vitejs/plugin-vue',
  'preact',
  'puppeteer-core',
  'react',
  'react-dom',
  'solid-js',
  'typescript',
  'vite',
  'vue',
  'vue-tsc',
];

function link(path, folder) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  symlinkSync(resolve(path), join(folder, path), 'junction');
}

/** A repository of the working tree, so that changes are tested before they are committed. */
async function commitCopy(folder) {
  cpSync('.', folder, {
    recursive: true,
    filter: (path) => !NOT_SOURCE.includes(relative('.', path)),
  });
  const git = 'git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false';
  await run(`git init --quiet && git add . && ${git} commit --quiet --message copy`, folder);
}

/** Saves each code block of the manual that names a file, so that the page itself is tested. */
function writeExamples(folder) {
  const manual = ['frameworks', 'posters']
    .map((name) => readFileSync(`docs/${name}.md`))
    .join('\n');
  for (const [, name, code] of manual.matchAll(/^```\w+ file=(\S+)\r?\n(.*?)^```/gms)) {
    writeFileSync(join(folder, name), code);
  }
}

/**
 * Gives the tests four folders: `root` holds the others, `repository` is the source, `bare` has
 * only the tarball installed, and `consumer` also has frameworks, tools and apps.
 */
export default async function setUp({ provide }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'navdeck-package-')));
  const tearDown = () => rmSync(root, { recursive: true, force: true });
  const [repository, bare, consumer] = ['repository', 'bare', 'consumer'].map((name) =>
    join(root, name),
  );
  try {
    await commitCopy(repository);
    link('node_modules', repository);
    const tarball = (await run('npm pack', repository)).split('\n').at(-1);
    await install(join(repository, tarball), bare);
    cpSync(bare, consumer, { recursive: true });
    cpSync('test/package/consumer', consumer, { recursive: true });
    for (const tool of TOOLS) link(join('node_modules', tool), consumer);
    writeExamples(consumer);
  } catch (error) {
    tearDown();
    throw error;
  }
  provide('folders', { root, repository, bare, consumer });
  return tearDown;
}
