import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { WebSocketServer } from 'ws';

const REPORT_MS = 200;
const TYPES = { '.js': 'text/javascript', '.svg': 'image/svg+xml' };

const delta = (context, values) =>
  JSON.stringify({
    context,
    updates: [
      {
        timestamp: new Date().toISOString(),
        values: Object.entries(values).map(([path, value]) => ({ path, value })),
      },
    ],
  });

const motionOf = ({ latitude, longitude, course = 0, speed = 0 }) => ({
  'navigation.position': { latitude, longitude },
  'navigation.courseOverGroundTrue': (course * Math.PI) / 180,
  'navigation.speedOverGround': speed,
});

/**
 * Stands in for a boat's computer. It serves the scripts and its `files`, and tells of its `boat`
 * and `ships` as a Signal K server does. A test may change any of them, and stop and start it.
 */
export class BoatServer {
  /** By path, a body or a function that gives one. */
  files = {};
  boat = undefined;
  ships = [];
  /** The paths that were asked for. */
  asked = [];
  #port = 0;
  #stop;

  get origin() {
    return `http://127.0.0.1:${this.#port}`;
  }

  async start() {
    const server = createServer((request, response) => this.#answer(request, response));
    const sockets = new WebSocketServer({ server, path: '/signalk/v1/stream' });
    sockets.on('connection', (socket, request) => this.#report(socket, request));
    await once(server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = server.address().port;
    this.#stop = () => {
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      return once(server, 'close');
    };
  }

  async stop() {
    await this.#stop?.();
    this.#stop = undefined;
  }

  async #answer({ url }, response) {
    this.asked.push(url);
    const file = /^\/navdeck[\w-]*\.js$/.test(url) ? readFileSync(`dist${url}`) : this.files[url];
    if (file === undefined) response.statusCode = 404;
    response.setHeader('content-type', TYPES[extname(url)] ?? 'text/html');
    response.end(typeof file === 'function' ? await file() : file);
  }

  #report(socket, { url }) {
    const self = 'vessels.urn:mrn:signalk:uuid:own';
    socket.send(JSON.stringify({ name: 'stand-in', version: '2.0.0', self, roles: ['master'] }));
    const timer = setInterval(() => {
      if (this.boat) socket.send(delta(self, motionOf(this.boat)));
      for (const { id, name, ...ship } of url.includes('subscribe=all') ? this.ships : [])
        socket.send(delta(`vessels.urn:mrn:imo:mmsi:${id}`, { '': { name }, ...motionOf(ship) }));
    }, REPORT_MS);
    socket.on('close', () => clearInterval(timer));
  }
}
