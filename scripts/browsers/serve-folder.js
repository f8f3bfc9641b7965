import { fileURLToPath } from 'node:url';
import { preview } from 'vite';

/** On loopback, gzip costs more time than it saves. */
function skipCompression(request, response, next) {
  delete request.headers['accept-encoding'];
  next();
}

/**
 * Serves the folder at a file URL on loopback, under the path `base`. This is Vite's preview server,
 * which acts as a static host: it transforms no file and adds nothing to a page.
 * Port 0 takes any free one. `middleware` sees each request first.
 */
export async function serveFolder(folder, base = '/', { port = 0, middleware } = {}) {
  const server = await preview({
    configFile: false,
    envDir: false,
    logLevel: 'error',
    appType: 'mpa',
    root: fileURLToPath(folder),
    base,
    build: { outDir: '.' },
    preview: { host: '127.0.0.1', port, strictPort: true, cors: false },
    plugins: [
      {
        name: 'navdeck-middleware',
        configurePreviewServer({ middlewares }) {
          middlewares.use(skipCompression);
          if (middleware) middlewares.use(middleware);
        },
      },
    ],
  });
  const { httpServer } = server;
  return {
    origin: `http://127.0.0.1:${httpServer.address().port}`,
    httpServer,
    close: () => server.close(),
  };
}
