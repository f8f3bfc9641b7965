// WebKitGTK has no headless mode, so its WebDriver server runs on a virtual display of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { findProgram } from '../../dist/posters/node/find-program.js';
import { freePort } from './free-port.js';
import { VIEWPORT } from './viewport.js';

const SCREEN = `${VIEWPORT.width + 200}x${VIEWPORT.height + 200}x24`;
const REQUEST_TIMEOUT_MS = 30_000;
const START_TIMEOUT_MS = 20_000;

export function findWebKit() {
  const xvfb = findProgram(['Xvfb']);
  const driver = findProgram(['WebKitWebDriver']);
  if (xvfb && driver) return { xvfb, driver };
  throw new Error(
    'The WebKit tests need Linux with WebKitWebDriver and Xvfb on PATH ' +
      '(Debian: sudo apt-get install webkit2gtk-driver xvfb).',
  );
}

/** Starts WebKit. `send(method, path, body)` makes a WebDriver request within its session. */
export async function launchWebKit() {
  const programs = findWebKit();
  const processes = childProcesses();
  try {
    const display = await startDisplay(processes, programs.xvfb);
    const server = await startDriver(processes, programs.driver, display);
    const { sessionId } = await request('POST', `${server}/session`, { capabilities: {} });
    const send = (method, path, body) =>
      request(method, `${server}/session/${sessionId}${path}`, body);
    await fitViewport(send);
    return { send, close: () => send('DELETE', '').finally(processes.stop) };
  } catch (error) {
    await processes.stop();
    throw error;
  }
}

/** Processes that end with this one. The browser itself quits when its display goes. */
function childProcesses() {
  const running = new Set();
  const kill = () => running.forEach((child) => child.kill());
  // Death by a signal would skip the exit event.
  const exit = (signal) => process.exit(128 + constants.signals[signal]);
  process.on('exit', kill).on('SIGTERM', exit).on('SIGHUP', exit);

  return {
    start(...args) {
      const child = spawn(...args);
      running.add(child);
      return child.on('exit', () => running.delete(child));
    },
    async stop() {
      kill();
      await Promise.all([...running].map((child) => once(child, 'exit')));
      process.off('exit', kill).off('SIGTERM', exit).off('SIGHUP', exit);
    },
  };
}

async function startDisplay(processes, program) {
  // With -displayfd, Xvfb takes a free display number and writes it there once it is ready.
  const args = ['-displayfd', '1', '-screen', '0', SCREEN, '-nolisten', 'tcp', '-noreset'];
  const xvfb = processes.start(program, args, { stdio: ['ignore', 'pipe', 'pipe'] });
  let output = '';
  let errors = '';
  return new Promise((resolve, reject) => {
    xvfb.stderr.on('data', (text) => (errors += text));
    xvfb.stdout.on('data', (text) => {
      output += text;
      if (output.endsWith('\n')) resolve(`:${output.trim()}`);
    });
    xvfb.on('close', () => reject(new Error(`Xvfb did not start.\n${errors}`)));
  });
}

async function startDriver(processes, program, display) {
  const port = await freePort();
  const driver = processes.start(program, ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: display,
      GDK_BACKEND: 'x11',
      GDK_SCALE: '1',
      NO_AT_BRIDGE: '1',
      // Emulating a GPU is far slower than painting without one.
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });

  const server = `http://127.0.0.1:${port}`;
  const deadline = Date.now() + START_TIMEOUT_MS;
  for (;;) {
    try {
      await request('GET', `${server}/status`);
      return server;
    } catch (cause) {
      if (driver.exitCode !== null || Date.now() > deadline) {
        throw new Error('WebKitWebDriver did not start.', { cause });
      }
      await sleep(50);
    }
  }
}

/** WebDriver sizes the window, so add what its toolbar takes. */
async function fitViewport(send) {
  const { width, height } = VIEWPORT;
  const [extraWidth, extraHeight] = await send('POST', '/execute/sync', {
    script: 'return [outerWidth - innerWidth, outerHeight - innerHeight]',
    args: [],
  });
  await send('POST', '/window/rect', { width: width + extraWidth, height: height + extraHeight });
}

async function request(method, url, body) {
  const response = await fetch(url, {
    method,
    body: body && JSON.stringify(body),
    signal: AbortSignal.timeout(REQUEST_TIMEOUT_MS),
  });
  const { value } = await response.json();
  if (!response.ok) throw new Error(`WebDriver ${value.error}: ${value.message}`);
  return value;
}
