// A simulated watch: what a boat's instruments send in each second, and when there is a real threat.
// It is all on a flat sea, in metres east and north of the harbour.
import { aisPosition, rmc } from '../../../scripts/recordings/nmea-writer.js';
import { seeded } from '../../unit/support/seeded.js';
import { delta, KNOT, NOON, offHarbour } from './boat.js';

export const LIMITS = { cpa: 370, tcpa: 600, circle: 50 };
/** In seconds. Each has one threat or none, which begins in its first half. */
export const SPELL = 600;

const bearingOf = (vx, vy) => ((Math.atan2(vx, vy) * 180) / Math.PI + 360) % 360;
const polar = (length, angle) => [length * Math.sin(angle), length * Math.cos(angle)];

function approachOf(own, ship) {
  const [x, y, vx, vy] = ['x', 'y', 'vx', 'vy'].map((key) => ship[key] - own[key]);
  const tcpa = Math.max(0, -(x * vx + y * vy) / (vx * vx + vy * vy) || 0);
  return { tcpa, cpa: Math.hypot(x + vx * tcpa, y + vy * tcpa) };
}

const motionOf = ({ latitude, longitude, course, speed }) => ({
  'navigation.position': { latitude, longitude },
  ...(speed !== undefined && {
    'navigation.courseOverGroundTrue': (course * Math.PI) / 180,
    'navigation.speedOverGround': speed,
  }),
});

const WRITERS = {
  nmea: { own: rmc, ship: (ship) => aisPosition(ship, ship.type) },
  signalk: {
    own: (fix) => delta(motionOf(fix), { time: fix.time, $source: fix.talker }),
    ship: (ship) =>
      delta(motionOf(ship), { time: ship.time, context: `vessels.urn:mrn:imo:mmsi:${ship.id}` }),
  },
};

export class Night {
  second = 0;
  #own = { x: 0, y: 0, vx: 0, vy: 0 };
  #ships = [];
  #threat;
  #drag;

  constructor(seed, { isAnchored, hasThreats }) {
    const random = (this.random = seeded(seed));
    Object.assign(this, { isAnchored, hasThreats, write: WRITERS[seed % 2 ? 'nmea' : 'signalk'] });
    // Some boats have no more than a position.
    this.hasSpeed = seed % 3 > 0 || !isAnchored;
    this.receivers = ['GP', 'II'].map((talker, i) => ({ talker, x: 0, y: 0, offset: 6 * i }));
    if (!isAnchored) this.#own.vy = random(4, 7) * KNOT;
    for (let i = 0; i < 6; i++) {
      const [x, y] = isAnchored
        ? polar(random(30, 300), random(0, 7))
        : [(i % 2 ? 1 : -1) * random(700, 2000), random(-3000, 9000)];
      this.#addShip({ x, y, vx: 0, vy: isAnchored ? 0 : random(-6, 6) });
    }
  }

  /** `isThreat` is whether what has been received by now shows one, and `mayRing` whether there is one in truth. */
  next() {
    const inSpell = this.second % SPELL;
    if (!inSpell) this.#beginSpell();
    this.#move(inSpell);
    const messages = [
      ...this.#ownMessages(inSpell),
      ...this.#ships.flatMap((ship) => this.#messageOf(ship)),
    ];
    const { x, y } = this.#own;
    const hasDragged = this.isAnchored && Math.hypot(x, y) > LIMITS.circle + 15;
    const mayRing = inSpell >= (this.#threat?.turnsAt ?? this.#drag?.from ?? Infinity);
    this.second++;
    return { messages, isThreat: hasDragged || !!this.#threat?.isShown, mayRing };
  }

  #addShip(motion) {
    const { random } = this;
    const ship = {
      ...motion,
      id: 244000100 + this.#ships.length,
      type: random(0, 1) < 0.5 ? 1 : 18,
      due: random(0, 30),
    };
    this.#ships.push(ship);
    return ship;
  }

  #beginSpell() {
    const { random, isAnchored } = this;
    const own = this.#own;
    // The last one has gone far by now, and stays there.
    if (this.#threat) Object.assign(this.#threat, { x: 3e4, vx: 0, vy: 0, due: 0, isSure: true });
    this.#threat = this.#drag = undefined;
    this.trouble = {
      receiver: this.receivers[random(0, 1) < 0.7 ? 0 : 1],
      from: random(20, 300),
      freezes: random(0, 1) < 0.5,
    };
    if (!this.hasThreats) return;
    if (isAnchored && random(0, 1) < 0.3)
      return void (this.#drag = { from: random(60, 200), angle: random(0, 7) });
    const [x, y] = isAnchored
      ? polar(random(250, 450), random(0, 7))
      : [random(600, 900) * (random(0, 1) < 0.5 ? 1 : -1), random(-100, 400)];
    this.#threat = this.#addShip({
      x: own.x + x,
      y: own.y + y,
      vx: 0,
      vy: isAnchored ? 0 : own.vy,
    });
    this.#threat.turnsAt = Math.ceil(random(60, 200));
  }

  #move(inSpell) {
    const [own, threat, drag] = [this.#own, this.#threat, this.#drag];
    if (this.isAnchored) {
      // It swings on its chain. One that drags is motored back before the spell ends.
      const [x, y] = polar(22 * Math.sin(this.second / 170), 1 + Math.sin(this.second / 130));
      const out = drag
        ? Math.max(0, Math.min(0.7 * (inSpell - drag.from), 110, 0.7 * (SPELL - 30 - inSpell)))
        : 0;
      const [dx, dy] = polar(out, drag?.angle ?? 0);
      Object.assign(own, { vx: x + dx - own.x, vy: y + dy - own.y });
    }
    if (inSpell === threat?.turnsAt) {
      const time = this.random(150, 280);
      threat.vx = (own.x - threat.x) / time;
      threat.vy = (own.y - threat.y) / time + (this.isAnchored ? 0 : own.vy);
      threat.due = Math.min(threat.due, this.second + 30);
    }
    for (const craft of [own, ...this.#ships])
      Object.assign(craft, { x: craft.x + craft.vx, y: craft.y + craft.vy });
  }

  #motionOf({ vx, vy }, noise) {
    const [east, north] = [vx, vy].map((part) => part + this.random(-noise, noise));
    return { speed: Math.hypot(east, north), course: bearingOf(east, north) };
  }

  #ownMessages(inSpell) {
    const { random, trouble } = this;
    return this.receivers.flatMap((receiver) => {
      if (receiver === trouble.receiver && inSpell > trouble.from && inSpell < trouble.from + 200)
        return trouble.freezes ? [receiver.last] : [];
      for (const axis of ['x', 'y']) receiver[axis] = 0.9 * receiver[axis] + random(-1.5, 1.5);
      const isWild = this.second > 5 && !receiver.wasWild && random(0, 200) < 1;
      const [dx, dy] = polar(isWild ? 10 ** random(2, 5) : 0, random(0, 7));
      const { x, y } = this.#own;
      receiver.wasWild = isWild;
      receiver.last = this.write.own({
        ...offHarbour(y + receiver.y + dy, x + receiver.x + receiver.offset + dx),
        ...(this.hasSpeed && this.#motionOf(this.#own, 0.12)),
        time: NOON + 1000 * this.second,
        talker: receiver.talker,
      });
      return [receiver.last];
    });
  }

  #messageOf(ship) {
    const { random, second } = this;
    if (second < ship.due) return [];
    const knots = Math.hypot(ship.vx, ship.vy) / KNOT;
    ship.due = second + (ship.type === 18 ? (knots > 2 ? 30 : 180) : knots ? 10 : 180);
    if (!ship.isSure && random(0, 1) < 0.2) return [];
    const { cpa, tcpa } = approachOf(this.#own, ship);
    ship.isShown ||=
      knots > 1.5 &&
      cpa < 0.8 * LIMITS.cpa &&
      tcpa > 10 &&
      tcpa < 0.8 * LIMITS.tcpa &&
      second % SPELL >= ship.turnsAt;
    const place = offHarbour(ship.y + random(-3, 3), ship.x + random(-3, 3));
    return [
      this.write.ship({
        id: ship.id,
        type: ship.type,
        time: NOON + 1000 * second,
        ...place,
        ...this.#motionOf(ship, knots ? 0.03 : 0.15),
      }),
    ];
  }
}
