// Serves the demos on the loopback address, and a robot's pose at /robot. PORT chooses the port.
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

const TYPES = {
  html: 'text/html',
  css: 'text/css',
  js: 'text/javascript',
  svg: 'image/svg+xml',
  json: 'application/json',
  geojson: 'application/geo+json',
  gpx: 'application/gpx+xml',
  nmea: 'text/plain',
};

const server = createServer(async (request, response) => {
  const path = request.url.split('?')[0];
  if (/^\/(demo\/?)?$/.test(path))
    return response.writeHead(302, { location: '/demo/index.html' }).end();
  const type = TYPES[/^\/(?:demo|dist)\/[\w-]+\.(\w+)$/.exec(path)?.[1]];
  const body = type && (await readFile(new URL(`..${path}`, import.meta.url)).catch(() => null));
  if (body) response.writeHead(200, { 'content-type': `${type}; charset=utf-8` }).end(body);
  else response.writeHead(404).end('Not found');
});

const patrol = JSON.parse(await readFile(new URL('patrol.json', import.meta.url)));
const sockets = new WebSocketServer({ server, path: '/robot' });
let sent = 0;
setInterval(() => {
  const { x, y, heading } = patrol[sent++ % patrol.length];
  for (const socket of sockets.clients) socket.send(JSON.stringify({ x, y, heading }));
}, patrol[1].time);

sockets.on('error', (error) => {
  console.error(`${error.message}. Set PORT to use another port.`);
  process.exit(1);
});
server.listen(Number(process.env.PORT ?? 8000), '127.0.0.1', () => {
  console.log(`The demos are at http://127.0.0.1:${server.address().port}/`);
});
