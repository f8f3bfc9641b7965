import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';

const BUILT = new URL('../../storybook-static', import.meta.url);
const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
};

const contentOf = (path) => readFile(new URL(BUILT + path)).catch(() => null);

/** Serves the built Storybook on loopback. */
export async function serveStorybook() {
  if (!(await contentOf('/index.json'))) throw new Error('Run `npx storybook build` first.');
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, 'http://127.0.0.1');
    const content = await contentOf(pathname);
    const type = TYPES[extname(pathname)] ?? 'application/octet-stream';
    if (content) response.writeHead(200, { 'content-type': type }).end(content);
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
