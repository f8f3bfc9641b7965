import { describe, expect, it } from 'vitest';
import { Messages } from '../../../src/features/feeds/readers/protocols.ts';
import { Sources } from '../../../src/features/feeds/readers/sources.ts';

const NOON = Date.UTC(2026, 5, 21, 12);
const SELF = 'vessels.urn:mrn:signalk:uuid:1';
const HERE = { latitude: 52, longitude: 4 };

/** A connection that was greeted at noon. `send` gives what is made of a delta that arrives so many ms later. */
function connect() {
  const [reports, skipped] = [[], []];
  const sources = new Sources();
  let now = 0;
  const take = (report) => reports.push(sources.choose(report, now));
  const sink = { take, skip: (cause) => skipped.push(cause) };
  const messages = new Messages('auto', sink);
  const hello = { version: '2', roles: ['main'], self: SELF, timestamp: new Date(NOON) };
  messages.read(JSON.stringify(hello), 0);
  const send = (byPath, { at = 0, stamp = NOON + at, context = SELF, $source = 'gps' } = {}) => {
    const values = Object.entries(byPath).map(([path, value]) => ({ path, value }));
    const updates = [{ $source, timestamp: new Date(stamp), values }];
    messages.read(JSON.stringify({ context, updates }), (now = at));
    return reports.splice(0)[0];
  };
  return { send, skipped, messages, reports };
}

describe('Signal K', () => {
  it('takes no position from a source while that says it has no fix', () => {
    const { send } = connect();
    const position = { 'navigation.position': HERE };
    const withQuality = (value) => ({ ...position, 'navigation.gnss.methodQuality': value });
    expect([send(withQuality('no GPS')), send(position)]).toEqual([undefined, undefined]);
    expect(send(withQuality('GNSS Fix'))).toMatchObject(HERE);
  });

  it('counts a position that is damaged, but not one that is absent', () => {
    const { send, skipped } = connect();
    for (const position of [null, { latitude: null }, { latitude: '52', longitude: '4' }])
      expect(send({ 'navigation.position': position })).toBeUndefined();
    expect(skipped).toEqual(['a position that cannot be']);
  });

  it.each([SELF, 'vessels.self'])('gives one’s own craft from %s, in degrees', (context) => {
    const values = {
      'navigation.position': HERE,
      'navigation.speedOverGround': 3,
      'navigation.courseOverGroundTrue': Math.PI,
      'navigation.headingTrue': -Math.PI / 2,
    };
    expect(connect().send(values, { context })).toEqual({
      time: NOON,
      ...HERE,
      speed: 3,
      course: 180,
      heading: 270,
      source: expect.any(String),
    });
  });

  it('gives a ship its MMSI, and its name from the empty path', () => {
    const context = 'vessels.urn:mrn:imo:mmsi:244000001';
    expect(connect().send({ '': { name: ' GANNET ' } }, { context })).toEqual({
      time: NOON,
      id: '244000001',
      label: 'GANNET',
    });
  });

  it('takes no aircraft for a ship, and no null for a number', () => {
    const { send, skipped } = connect();
    const nulls = {
      'navigation.position': { latitude: null, longitude: null },
      'navigation.headingTrue': null,
      'navigation.speedOverGround': null,
    };
    expect(send(nulls)).toBeUndefined();
    expect(send({ 'navigation.position': HERE }, { context: 'aircraft.urn:1' })).toBeUndefined();
    expect(skipped).toEqual(['being of no vessel']);
  });

  it('uses a magnetic heading once the variation is known, until there is a true one', () => {
    const { send } = connect();
    const magnetic = { 'navigation.headingMagnetic': Math.PI / 2 };
    expect(send(magnetic)).toBeUndefined();
    send({ 'navigation.magneticVariation': -Math.PI / 18 });
    expect(send(magnetic).heading).toBeCloseTo(80, 9);
    expect(send({ 'navigation.headingTrue': 0 }).heading).toBe(0);
    expect(send(magnetic)).toBeUndefined();
  });

  it('knows the age of what the server had lying, and takes it as live once it moves', () => {
    const { send } = connect();
    const position = { 'navigation.position': HERE };
    expect(send(position, { stamp: NOON - 60_000 }).age).toBe(60_000);
    expect(send(position, { stamp: NOON - 60_000, at: 900 }).age).toBe(60_900);
    expect(send(position, { stamp: NOON - 59_000, at: 2000 }).age).toBeUndefined();
  });

  it.each([
    '{"updates":null}',
    '{"updates":[null,7,{"values":[null,{"path":3},{"path":""}]}]}',
    '{"context":{"toString":1},"updates":[]}',
    '{"updates":[{"$source":{"toString":1},"values":[{"path":"name","value":{}}]}]}',
    '{"updates":[{"source":{"label":{"toString":1}},"values":[{"path":"name","value":7}]}]}',
    'null',
  ])('makes nothing of %s', (text) => {
    const { messages, reports } = connect();
    messages.read(text, 0);
    expect(reports).toEqual([]);
  });

  it('reads a value whose source has no name that is text', () => {
    const { messages, reports } = connect();
    const values = [{ path: 'navigation.speedOverGround', value: 2 }];
    messages.read(JSON.stringify({ updates: [{ $source: { toString: 1 }, values }] }), 0);
    expect(reports).toMatchObject([{ speed: 2 }]);
  });
});
