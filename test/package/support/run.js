import { exec } from 'node:child_process';

// What npm and vitest put in the environment is about this project, and would mislead a consumer.
const OURS =
  /^(npm_(package|lifecycle)_|npm_config_local_prefix$|NODE_ENV$|NODE_PATH$|VITEST|GIT_)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !OURS.test(name)));

/** Runs a shell command and gives its output. If it fails, the error holds all that it printed. */
export const run = (command, cwd, variables) =>
  new Promise((resolve, reject) => {
    exec(command, { cwd, env: { ...env, ...variables } }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout.trim()),
    );
  });
