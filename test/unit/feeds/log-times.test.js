import { describe, expect, it } from 'vitest';
import { aisPosition, rmc } from '../../../scripts/recordings/nmea-writer.js';
import { readTrack } from '../../../src/feeds.ts';

const START = 1718445600000;
const TIMES = [START, START + 2000, START + 32_000];
const iso = (time) => new Date(time).toISOString();
const spaced = (time) => iso(time).replace('T', ' ').slice(0, 19);

const ship = (i) => aisPosition({ id: 244000001, latitude: 52 + i / 1000, longitude: 4 }).trim();
const pose = (i) => JSON.stringify({ x: i, y: 0 });
const delta = (i) =>
  JSON.stringify({
    updates: [
      {
        values: [{ path: 'navigation.position', value: { latitude: 52 + i / 1e5, longitude: 4 } }],
      },
    ],
  });

const timesOf = ({ fixes }) => fixes.map(({ time }) => time);

describe.each([
  ['AIS', ship],
  ['Signal K', delta],
  ['poses', pose],
])('a log of %s is played by the times', (_, message) => {
  it.each([
    ['of a Signal K server', (time, text) => `${time};${text[0] === '{' ? 'I' : 'N'};${text}`],
    ['in ISO form', (time, text) => `${iso(time)} ${text}`],
    ['before a tab', (time, text) => `${iso(time)}\t${text}`],
    ['in brackets', (time, text) => `[${spaced(time)}] ${text}`],
    ['before a colon', (time, text) => `${spaced(time)}: ${text}`],
    ['with a zone', (time, text) => `${spaced(time + 3_600_000)}+01,${text}`],
    ['with UTC', (time, text) => `${spaced(time)} UTC ${text}`],
    ['in seconds', (time, text) => `${time / 1000}.000 ${text}`],
    ['in µs', (time, text) => `${time}000,${text}`],
  ])('%s', async (_, write) => {
    const track = await readTrack(TIMES.map((time, i) => write(time, message(i))).join('\r\n'));
    expect([timesOf(track), track.isTimed, track.problems]).toEqual([TIMES, true, []]);
  });

  it('of day, across midnight', async () => {
    const lines = ['23:59:58', '23:59:59.5', '00:00:03'].map((at, i) => `${at} ${message(i)}`);
    const times = timesOf(await readTrack(lines.join('\n')));
    expect(times.map((time) => time - times[0])).toEqual([0, 1500, 5000]);
  });
});

it('plays AIS by the time after its checksum', async () => {
  const log = TIMES.map((time, i) => `${ship(i)},r003669945,${time / 1000}`).join('\n');
  expect(timesOf(await readTrack(log))).toEqual(TIMES);
});

it('plays a log of several protocols by one clock, whatever date the receiver gives', async () => {
  const own = rmc({ time: Date.UTC(2004, 9, 30), latitude: 52, longitude: 4 }).trim();
  const messages = [`N;${ship(0)}`, `N;${own}`, `I;${delta(0)}`];
  const track = await readTrack(TIMES.map((time, i) => `${time};${messages[i]}\n`).join(''));
  expect([timesOf(track), track.problems]).toEqual([TIMES, []]);
});

it('keeps the receiver’s date where the logger has only the time of day', async () => {
  const lines = TIMES.map((time, i) => `08:00:0${i} ${rmc({ time, latitude: 52, longitude: 4 })}`);
  expect(timesOf(await readTrack(lines.join('')))).toEqual(TIMES);
});

it('does not move the time of a tag block when the first date comes', async () => {
  const own = rmc({ time: TIMES[1], latitude: 52, longitude: 4 });
  const track = await readTrack(`\\c:${START / 1000}\\${ship(0)}\r\n${own}`);
  expect(timesOf(track)).toEqual(TIMES.slice(0, 2));
});

it('keeps every line of a log that is read in several slices', async () => {
  const lines = Array.from({ length: 20_000 }, (_, i) => `${START + 10 * i};I;${pose(i)}`);
  const { fixes, problems } = await readTrack(lines.join('\n'));
  expect([fixes.length, fixes.at(-1).time, problems]).toEqual([20_000, START + 199_990, []]);
});
