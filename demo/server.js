// Serves the demos on the loopback address, and a robot at /robot. PORT chooses the port.
import { setPilot } from 'navdeck/routes';
import { WebSocketServer } from 'ws';
import { serveFolder } from '../scripts/browsers/serve-folder.js';
import { REPORT_INTERVAL, reportOf, robotOnPatrol } from '../scripts/recordings/patrol.js';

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

/** The robot patrols until a page sends it a goal, as `{ x, y }`. */
async function driveRobot(server) {
  const sim = await robotOnPatrol(360);
  const sockets = new WebSocketServer({ server, path: '/robot', maxPayload: 1000 });
  sockets.on('connection', (socket) => {
    socket.on('error', ({ message }) => console.error(`A page was cut off: ${message}`));
    socket.on('message', (goal) => {
      try {
        setPilot(sim, { mode: 'goto', to: JSON.parse(goal) });
      } catch ({ message }) {
        console.error(`A goal was refused: ${message}`);
      }
    });
  });
  setInterval(() => {
    if (!sockets.clients.size) return;
    sim.advance(REPORT_INTERVAL);
    const report = JSON.stringify(reportOf(sim));
    for (const socket of sockets.clients) socket.send(report);
  }, REPORT_INTERVAL);
}

const { origin, httpServer } = await serveFolder(new URL('..', import.meta.url), '/', {
  port: Number(process.env.PORT ?? 8000),
  middleware: onlyDemos,
}).catch((error) => {
  console.error(`${error.message}. Set PORT to use another port.`);
  process.exit(1);
});
await driveRobot(httpServer);
console.log(`The demos are at ${origin}/`);
