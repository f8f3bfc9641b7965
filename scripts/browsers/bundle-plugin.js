import { build } from 'vite';

/**
 * Serves the built package's entry as a site's bundler would give it. Otherwise every test file
 * fetches hundreds of modules, which takes longer than most files' tests.
 */
export function bundlePlugin() {
  const chunks = new Map();
  return {
    name: 'navdeck-bundle',
    async serverStart() {
      const [{ output }] = await build({
        configFile: false,
        logLevel: 'error',
        build: {
          write: false,
          minify: false,
          target: 'esnext',
          lib: { entry: 'dist/index.js', formats: ['es'], fileName: () => 'index.js' },
          // The tests share Lit with the package, as a page does.
          rolldownOptions: { external: /^(lit|@lit)(\/|$)/ },
        },
      });
      for (const { fileName, code } of output) chunks.set(`/dist/${fileName}`, code);
    },
    serve: ({ path }) => chunks.get(path),
  };
}
