import { runnerImport } from 'vite';

/** Runs the source, because a default such as `DEFAULTS.width` has no value until it is run. */
export const loadSource = async () =>
  (await runnerImport('./scripts/manifest/source.js', { logLevel: 'error' })).module;
