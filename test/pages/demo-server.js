import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts the server that `npm start` runs. Port 0 takes any free one. */
export async function startDemoServer(port = 0) {
  const child = spawn(process.execPath, ['demo/server.js'], {
    env: { ...process.env, PORT: port },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const [line] = await Promise.race([once(child.stdout, 'data'), exited]);
  if (child.exitCode !== null) throw new Error('The demo server did not start.');
  const url = new URL(/http\S+/.exec(line)[0]);
  return { url, stop: () => (child.kill(), exited) };
}
