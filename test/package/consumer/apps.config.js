// The files that are imported here and are not in this folder come from docs/frameworks.md.
import manual from './vite.config.js';

export default {
  ...manual,
  build: { minify: false, rolldownOptions: { input: ['react.html', 'vue.html'] } },
};
