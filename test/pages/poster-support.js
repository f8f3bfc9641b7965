import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { serveFolder } from '../../scripts/browsers/serve-folder.js';

export const LOADER = '<script type="module" src="auto/loader.js"></script>';
export const STYLES = '<link rel="stylesheet" href="auto/navdeck.css">';
export const HEAD =
  '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">';

/** A folder with the loader and some files, which lasts for one test. */
export function siteOf(files) {
  const root = mkdtempSync(join(tmpdir(), 'navdeck-site-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync('dist/auto', join(root, 'auto'), { recursive: true });
  const site = {
    root,
    read: (name, encoding = 'utf8') => readFileSync(join(root, name), encoding),
    write(name, content) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    },
    /** Runs the command, and gives its exit status and all that it printed. */
    addPosters: ({ options = [], env } = {}) =>
      new Promise((resolve) => {
        const command = ['dist/posters/node/command.js', 'posters', root, ...options];
        execFile(process.execPath, command, { env }, (error, stdout, stderr) =>
          resolve({ status: error?.code ?? 0, printed: stdout + stderr }),
        );
      }),
    /** `gate` may hold a file back, or give false to fail it. */
    async serve(gate = () => true) {
      const requests = [];
      const server = await serveFolder(pathToFileURL(`${root}/`), '/', {
        async middleware({ url }, response, next) {
          requests.push(url);
          if (await gate(url)) next();
          else response.writeHead(503).end();
        },
      });
      onTestFinished(() => server.close());
      return { origin: server.origin, requests };
    },
  };
  for (const [name, content] of Object.entries(files)) site.write(name, content);
  return site;
}

/** Runs in the page. */
export const showsPoster = (tag) => tag.querySelector('[slot=poster]').checkVisibility();

/** The width and height in a PNG file's header. */
export const sizeOfPng = (bytes) => [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
