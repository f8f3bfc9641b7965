// Writes the recordings that the demos play.
import { writeFile } from 'node:fs/promises';
import { passageChart, passageLog, passageRoute } from './passage.js';
import { patrolLog } from './patrol.js';

const inDemo = (name) => new URL(`../../demo/${name}`, import.meta.url);

await writeFile(inDemo('patrol.json'), await patrolLog());
await writeFile(inDemo('passage.nmea'), passageLog());
await writeFile(inDemo('passage.gpx'), passageRoute());
await writeFile(inDemo('passage.geojson'), passageChart());
