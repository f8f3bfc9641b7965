// Serves the demos on the loopback address, and a robot's pose at /robot. PORT chooses the port.
import { readFile } from 'node:fs/promises';
import { WebSocketServer } from 'ws';
import { serveFolder } from '../scripts/browsers/serve-folder.js';

const FRONT_DOOR = /^\/(demo\/?)?$/;
/** A file below demo/ or dist/. No name begins with a dot, so no path climbs out of them. */
const PUBLIC_FILE = /^\/(demo|dist)(\/[\w-][\w.-]*)+$/;

/** The demos refer to ../dist, so the root is the whole project, of which the rest stays private. */
function onlyDemos(request, response, next) {
  const [path] = request.url.split('?');
  if (FRONT_DOOR.test(path)) response.writeHead(302, { location: '/demo/index.html' }).end();
  else if (PUBLIC_FILE.test(path)) next();
  else response.writeHead(404).end('Not found');
}

async function sendPatrol(server) {
  const patrol = JSON.parse(await readFile(new URL('patrol.json', import.meta.url)));
  const sockets = new WebSocketServer({ server, path: '/robot' });
  let sent = 0;
  setInterval(() => {
    const { x, y, heading } = patrol[sent++ % patrol.length];
    for (const socket of sockets.clients) socket.send(JSON.stringify({ x, y, heading }));
  }, patrol[1].time);
}

const { origin, httpServer } = await serveFolder(new URL('..', import.meta.url), '/', {
  port: Number(process.env.PORT ?? 8000),
  middleware: onlyDemos,
}).catch((error) => {
  console.error(`${error.message}. Set PORT to use another port.`);
  process.exit(1);
});
await sendPatrol(httpServer);
console.log(`The demos are at ${origin}/`);
