// Builds the playground and the file page into demo/dist/. Each is one classic script, which also
// runs from disk. Neither holds the tags, which its page takes from the loader.
import { defineConfig } from 'vite';
import type { EnvironmentOptions } from 'vite';

const bundleOf = (name: string): EnvironmentOptions => ({
  consumer: 'client',
  build: {
    license: { fileName: `${name}-licences.txt` },
    lib: { formats: ['iife'], name, entry: `demo/${name}/main.ts`, fileName: () => `${name}.js` },
    rolldownOptions: {
      output: { postBanner: `/*! For what it includes, see ${name}-licences.txt. */` },
    },
  },
});

const bundles = { playground: bundleOf('playground'), drop: bundleOf('drop') };

export default defineConfig({
  logLevel: 'error',
  publicDir: false,
  build: { target: 'es2022', outDir: 'demo/dist', emptyOutDir: false },
  environments: bundles,
  builder: {
    async buildApp(builder) {
      for (const name of Object.keys(bundles)) await builder.build(builder.environments[name]);
    },
  },
});
