// A boat that sails north through steady traffic, as its receivers would tell of it.
import { aisName, aisPosition, hdt, rmc } from '../../scripts/recordings/nmea-writer.js';

const START = Date.UTC(2026, 5, 21);
const SPEED = 3;
const METRES_PER_DEGREE = 111_250;
/** In seconds: between a ship's positions, between its names, and until a new ship takes its place. */
const [POSITION_GAP, NAME_GAP, STAY] = [10, 360, 1800];

const placeAt = (north, east) => ({
  latitude: 50 + north / METRES_PER_DEGREE,
  longitude: east / (0.64 * METRES_PER_DEGREE),
});

function shipAt(berth, second) {
  const [turn, age] = [Math.floor((second + 7 * berth) / STAY), (second + 7 * berth) % STAY];
  const [range, course] = [600 + ((berth * 997) % 5000), (berth * 47) % 360];
  const radians = (course * Math.PI) / 180;
  const north = SPEED * (second - age) + range * Math.cos(berth) + 2 * age * Math.cos(radians);
  const east = range * Math.sin(berth) + 2 * age * Math.sin(radians);
  const id = 200_000_000 + 1000 * turn + berth;
  return { id, label: `SHIP ${berth}`, ...placeAt(north, east), course, speed: 2 };
}

/** The sentences of one second. */
export function secondAtSea(second, ships) {
  const own = { time: START + 1000 * second, ...placeAt(SPEED * second, 0) };
  let text = rmc({ ...own, course: 0, speed: SPEED }) + hdt(0);
  for (let berth = second % POSITION_GAP; berth < ships; berth += POSITION_GAP) {
    const ship = shipAt(berth, second);
    text += aisPosition(ship) + (second % NAME_GAP < POSITION_GAP ? aisName(ship) : '');
  }
  return text;
}

export const COCKPIT = `<nav-sim unit-system="nautical" radar-range="3704" cpa-limit="500" silent>
  <nav-feed src="ws://boat.test/"></nav-feed><nav-map camera="follow" trail style="width:760px;float:left"></nav-map>
  <radar-compass contacts="all" outlines style="width:300px"></radar-compass>
  <collision-readout fields="position course speed traffic"></collision-readout></nav-sim>`;

/** Runs in the page. `bring(text)` is then a message from the boat. */
export function standInForSocket() {
  window.WebSocket = class {
    constructor() {
      window.bring = (data) => this.onmessage({ data });
    }
    close() {}
  };
}
