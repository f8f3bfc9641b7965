import { runnerImport } from 'vite';

const load = async (path) => (await runnerImport(path, { logLevel: 'error' })).module;

/** Runs the source, because a default such as `DEFAULTS.width` has no value until it is run. */
export async function loadSource() {
  const classes = await load('./src/index.ts');
  const { COMMON_WORDS } = await load('./src/runtime/speech/language.ts');
  return { classes, commonWords: COMMON_WORDS };
}
