// Writes the recordings that the demos play.
import { readFile, writeFile } from 'node:fs/promises';
import { readLevel } from 'navdeck/levels';
import { passageChart, passageLog, passageRoute } from './passage.js';
import { patrolLog } from './patrol.js';

const inDemo = (name) => new URL(`../../demo/${name}`, import.meta.url);

const { shapes } = await readLevel(await readFile(inDemo('floor-plan.svg')));
await writeFile(inDemo('patrol.json'), patrolLog(shapes));
await writeFile(inDemo('passage.nmea'), passageLog());
await writeFile(inDemo('passage.gpx'), passageRoute());
await writeFile(inDemo('passage.geojson'), passageChart());
