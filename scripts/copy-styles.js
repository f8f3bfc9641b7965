import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { transform } from 'lightningcss';

/** Puts a style sheet beside the scripts, minified. No script imports it, since a page links it. */
export const copyStyles = (filename) => ({
  name: 'copy-styles',
  generateBundle() {
    const { code } = transform({ filename, code: readFileSync(filename), minify: true });
    this.emitFile({ type: 'asset', fileName: basename(filename), source: code });
  },
});
