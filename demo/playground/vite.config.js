import { defineConfig } from 'vite';

// CodeMirror is for this page alone, so its bundle lies among the demos and not in dist/.
export default defineConfig({
  logLevel: 'error',
  publicDir: false,
  build: {
    target: 'es2022',
    outDir: 'demo',
    emptyOutDir: false,
    license: { fileName: 'playground-bundle-licences.txt' },
    lib: {
      formats: ['iife'],
      name: 'playground',
      entry: 'demo/playground/main.js',
      fileName: () => 'playground-bundle.js',
    },
    rolldownOptions: {
      output: { postBanner: '/*! Includes CodeMirror. See playground-bundle-licences.txt. */' },
    },
  },
});
