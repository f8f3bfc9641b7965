import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

// @module-tag sweep

/** Reads the text that an expression makes, in a process of its own with a heap of 512 MB. */
async function outcomeOf(reader, text) {
  const script = `
    import { readTrack } from 'navdeck/feeds';
    import { FILE_LIMITS, readLevel } from 'navdeck/levels';
    const list = (item, count) => '[' + (item + ',').repeat(count - 1) + item + ']';
    const line = (count) => '{"type":"LineString","coordinates":' + list('[4.5,52.5]', count) + '}';
    const svg = (content) => '<svg viewBox="0 0 99 99">' + content + '</svg>';
    console.log(await ${reader}(Buffer.from(${text})).then(
      ({ shapes, fixes }) => 'read ' + (shapes ?? fixes).length,
      ({ message }) => message,
    ));`;
  const flags = ['--max-old-space-size=512', '--input-type=module', '--eval', script];
  return (await promisify(execFile)(process.execPath, flags)).stdout.trim();
}

it.each([
  ['a line of 5 million points', 'readLevel', `line(5_000_001)`],
  ['a list of 3 million poses', 'readTrack', `list('{"time":1,"x":1,"y":2}', 3_000_001)`],
  ['30 million empty objects', 'readTrack', `list('{}', 3e7)`],
  ['a path of 4 million lines', 'readLevel', `svg('<path d="' + 'M0 0h1'.repeat(4e6) + '"/>')`],
  ['a million boxes', 'readLevel', `svg('<rect width="1" height="1"/>'.repeat(999_000))`],
  ['a million rules', 'readLevel', `svg('<style>' + '.a{fill:red}'.repeat(1e6) + '</style>')`],
  ['text in 12 million pieces', 'readLevel', `svg('a<!---->'.repeat(12e6))`],
  [
    'a GPX track of a million points',
    'readTrack',
    `'<gpx>' + '<trkpt lat="1" lon="2"/>'.repeat(1e6)`,
  ],
  [
    'a layer of 30 million cells',
    'readLevel',
    `'<map tilewidth="1" tileheight="1"><layer name="Walls" width="1" height="1"><data>' + '11,'.repeat(3e7) + '</data></layer></map>'`,
  ],
])('refuses %s', async (_, reader, text) => {
  expect(await outcomeOf(reader, text)).toMatch(/past the limit of \d+/);
});

it('reads a line and a drawing that are just within the limits', async () => {
  expect(await outcomeOf('readLevel', 'line(FILE_LIMITS.jsonLists - 2)')).toBe('read 1');
  const boxes = `svg('<rect width="1" height="1"/>'.repeat(FILE_LIMITS.figures))`;
  expect(await outcomeOf('readLevel', boxes)).toMatch(/^read \d{5,}$/);
});
