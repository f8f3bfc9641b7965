import { readTrack } from 'navdeck/feeds';
import { figure, table, whole } from './report.js';
import { secondAtSea } from './sea.js';
import { median } from './timing.js';

const ROUNDS = 3;
const SHIPS = 30;

const logOf = (hours) =>
  Array.from({ length: 3600 * hours }, (_, second) => secondAtSea(second, SHIPS)).join('');

export default async function () {
  const logs = [1, 24].map((hours) => ({ hours, text: logOf(hours), times: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const log of logs) {
      const start = performance.now();
      log.fixes = (await readTrack(log.text)).fixes.length;
      log.times.push(performance.now() - start);
    }
  }
  table(
    `Reading an NMEA log with ${SHIPS} ships`,
    logs.map(({ hours, text, fixes, times }) => ({
      Hours: hours,
      MB: figure(text.length / 1e6),
      Fixes: whole(fixes),
      'Median (ms)': figure(median(times)),
      'Over an hour’s': `${figure(median(times) / median(logs[0].times))}×`,
    })),
  );
}
