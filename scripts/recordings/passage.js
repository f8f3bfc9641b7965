// An invented passage between invented islands, with the ships round it.
import geographiclib from 'geographiclib-geodesic';
import { aisName, aisPosition, hdt, rmc } from './nmea-writer.js';

const KNOT = 1852 / 3600;
const START = Date.UTC(2026, 5, 21, 9);
const [SECONDS, OWN_GAP, SHIP_GAP] = [720, 3, 30];
const SPEED = 6.5 * KNOT;
/** The tide sets the boat this many degrees off its heading. */
const SET = 6;
const ROUTE = [
  ['Start', 0, 0],
  ['Fairway', 700, 1000],
  ['Anchorage', 1850, 1450],
];
/** Each has its name, metres east and north at the start, its course and its knots. */
const SHIPS = [
  ['SOUND FERRY', 2750, -250, 296, 13],
  ['NORTH TRADER', -2600, 2500, 118, 10],
  ['GANNET', -900, 1100, 200, 4.5],
  ['PILOT 3', 2600, -1500, 320, 9],
  ['SEA LAVENDER', 2250, 1300, 340, 0],
];
/** Each has its name, its middle and its radius. */
const ISLANDS = [
  ['Tern Island', 2900, 2450, 800],
  ['The Skerry', 250, 2350, 300],
  ['Long Holm', -2300, -900, 850],
];

function placeAt(east, north) {
  const bearing = (Math.atan2(east, north) * 180) / Math.PI;
  const end = geographiclib.Geodesic.WGS84.Direct(57.9, 9, bearing, Math.hypot(east, north));
  return { latitude: Number(end.lat2.toFixed(6)), longitude: Number(end.lon2.toFixed(6)) };
}

const ahead = ([east, north], course, run) => [
  east + run * Math.sin((course * Math.PI) / 180),
  north + run * Math.cos((course * Math.PI) / 180),
];

function shipAt([label, east, north, course, knots], i, second) {
  const place = placeAt(...ahead([east, north], course, knots * KNOT * second));
  return { id: 999_000_001 + i, label, ...place, course, heading: course, speed: knots * KNOT };
}

export function passageLog() {
  const lines = [];
  let [at, course, leg] = [[0, 0], 35, 1];
  for (let second = 0; second <= SECONDS; second += OWN_GAP) {
    const [, east, north] = ROUTE[leg];
    if (Math.hypot(east - at[0], north - at[1]) < 80) leg = ROUTE.length - 1;
    const wanted = (Math.atan2(east - at[0], north - at[1]) * 180) / Math.PI;
    course += Math.max(-4, Math.min(4, wanted - course));
    const speed = SPEED * (1 + 0.04 * Math.sin(second / 17));
    lines.push(rmc({ time: START + 1000 * second, ...placeAt(...at), course, speed }));
    lines.push(hdt(course - SET + 2 * Math.sin(second / 7)));
    const ships = second % SHIP_GAP ? [] : SHIPS.map((ship, i) => shipAt(ship, i, second));
    for (const ship of ships) lines.push(aisPosition(ship), second ? '' : aisName(ship));
    at = ahead(at, course, speed * OWN_GAP);
  }
  return lines.join('');
}

export function passageRoute() {
  const points = ROUTE.slice(1).map(([name, east, north]) => {
    const { latitude, longitude } = placeAt(east, north);
    return `    <rtept lat="${latitude}" lon="${longitude}"><name>${name}</name></rtept>\n`;
  });
  const start = '<gpx version="1.1" creator="navdeck" xmlns="http://www.topografix.com/GPX/1/1">';
  return `${start}\n  <rte>\n${points.join('')}  </rte>\n</gpx>\n`;
}

export function passageChart() {
  const features = ISLANDS.map(([name, east, north, radius], i) => {
    const coast = Array.from({ length: 49 }, (_, corner) => {
      const angle = ((corner % 48) * Math.PI) / 24;
      const bays =
        0.22 * Math.sin(2 * angle + i) + 0.12 * Math.sin(5 * angle) + 0.05 * Math.sin(11 * angle);
      const { longitude, latitude } = placeAt(
        ...ahead([east, north], corner * 7.5, radius * (1 + bays)),
      );
      return [longitude, latitude].map((degrees) => Number(degrees.toFixed(4)));
    });
    return {
      type: 'Feature',
      properties: { name },
      geometry: { type: 'Polygon', coordinates: [coast] },
    };
  });
  return `${JSON.stringify({ type: 'FeatureCollection', features })}\n`;
}
