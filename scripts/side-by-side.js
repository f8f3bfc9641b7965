// Runs its arguments as shell commands, all at once, and fails if any of them does.
// Output is not mixed: each command's is held until those before it have ended.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

function start(command) {
  const child = spawn(command, { shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const held = [];
  let write = (text) => held.push(text);
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => write(text));
  return {
    command,
    closed: once(child, 'close'),
    showOutput() {
      write = (text) => process.stdout.write(text);
      for (const text of held) write(text);
    },
  };
}

const failures = [];
for (const { command, closed, showOutput } of process.argv.slice(2).map(start)) {
  showOutput();
  const [status] = await closed;
  if (status !== 0) failures.push(command);
}
for (const command of failures) console.error(`Failed: ${command}`);
process.exitCode = failures.length ? 1 : 0;
