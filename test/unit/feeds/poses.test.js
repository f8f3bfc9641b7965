import { describe, expect, it } from 'vitest';
import { readTrack } from '../../../src/feeds.ts';
import { Messages } from '../../../src/features/feeds/readers/protocols.ts';

const START = 1718445600000;

const recorded = (poses) => readTrack(poses.map((pose) => JSON.stringify(pose)).join('\n'));

/** What a socket gives for messages that come so many ms apart. */
function live(messages, gap = 500) {
  const heard = { fixes: [], skipped: [], warnings: [] };
  const reader = new Messages('auto', {
    take: (report) => heard.fixes.push(report),
    skip: (cause) => heard.skipped.push(cause),
    warn: (message) => heard.warnings.push(message),
  });
  messages.forEach((each, i) =>
    reader.read(typeof each === 'string' ? each : JSON.stringify(each), 7000 + i * gap),
  );
  return heard;
}

const paceOf = ({ fixes }) => fixes.map(({ time }) => time - fixes[0].time);
const messagesOf = ({ problems }) => problems.map(({ message }) => message);
const walk = (times) => times.map((time, x) => ({ ...time, x, y: 0 }));

describe('the keys of a pose', () => {
  const POINT = { x: 1, y: 2, heading: 90 };
  const PLACE = { latitude: 52, longitude: 4 };

  it.each([
    [{ position: { x: 1, y: 2 }, heading: 90 }, POINT],
    [{ X: 1, Y: 2, Heading: 90 }, POINT],
    [{ velocity: { x: 7, y: 7 }, pose: { pose: { position: { x: 1, y: 2 } } }, hdg: 90 }, POINT],
    [{ Latitude: 52, Longitude: 4 }, PLACE],
    [{ LAT: '52', LONG: '4' }, PLACE],
    [{ coords: { latitude: 52, longitude: 4, heading: null } }, PLACE],
    [{ data: { id: 'a', location: { name: 'Quay', lat: 52, lng: 4 } } }, { id: 'a', ...PLACE }],
    [{ poses: [{ lat: 52, lon: 4 }] }, PLACE],
  ])('are read from %j', async (pose, fix) => {
    expect((await recorded([pose])).fixes).toEqual([{ time: 0, ...fix }]);
    expect(live([pose])).toEqual({ fixes: [fix], skipped: [], warnings: [] });
  });

  it.each([
    [{ east: 1, north: 2, heading: 90 }, '"east", "north"'],
    [{ position: [1, 2], heading: 90 }, '"position"'],
    [{ position: { e: 1, n: 2 }, speed: 1 }, '"position.e", "position.n"'],
    [{ goal: { x: 1, y: 2 }, name: 'Rover' }, '"goal"'],
  ])('are named once if %j gives no place', async (pose, keys) => {
    const named = [expect.stringContaining(`not read: ${keys}`)];
    expect(messagesOf(await recorded([0, 500].map((time) => ({ time, ...pose }))))).toEqual(named);
    expect(live([pose, pose]).warnings).toEqual(named);
  });

  it('are named if nothing else is known either', async () => {
    await expect(recorded([{ east: 1, north: 2 }])).rejects.toThrow(/no pose.*"east", "north"/);
    expect(live([{ east: 1, north: 2 }]).skipped).toEqual([expect.stringContaining('"east"')]);
  });

  it('may be a compass’s, with no place', () => {
    expect(live([{ heading: 90, battery: 0.5, mode: 'auto' }]).warnings).toEqual([]);
  });
});

describe('the times of poses', () => {
  const PACE = [0, 500, 1000, 1500];
  const iso = (ms) => new Date(START + ms).toISOString();

  it.each([
    ['in µs', (ms) => ({ time: (START + ms) * 1000 })],
    ['in ns', (ms) => ({ time: (START + ms) * 1e6 })],
    ['in ns, as text', (ms) => ({ time: `${START + ms}000000` })],
    ['under timestamp', (ms) => ({ timestamp: START + ms })],
    ['under TimeStamp, in seconds', (ms) => ({ TimeStamp: (START + ms) / 1000 })],
    ['ending in +01', (ms) => ({ time: iso(ms + 3_600_000).replace('Z', '+01') })],
    ['ending in UTC', (ms) => ({ time: iso(ms).replace('T', ' ').replace('Z', ' UTC') })],
    ['ending in -0330', (ms) => ({ time: iso(ms - 12_600_000).replace('Z', ' -0330') })],
    [
      'in a ROS header',
      (ms) => ({
        header: { stamp: { sec: Math.floor((START + ms) / 1000), nanosec: (ms % 1000) * 1e6 } },
      }),
    ],
  ])('are read %s', async (_, write) => {
    const poses = walk(PACE.map(write));
    const track = await recorded(poses);
    expect(track.problems).toEqual([]);
    for (const { fixes } of [track, live(poses)])
      expect(fixes.map(({ time }) => Math.round(time) - START)).toEqual(PACE);
  });

  it.each([
    ['in ms', (ms) => ({ time: ms })],
    ['in seconds', (ms) => ({ time: ms / 1000 })],
    ['in seconds since a start long ago', (ms) => ({ time: 8000 + ms / 1000 })],
    ['in the unit that their key names', (ms) => ({ time_us: ms * 1000 })],
  ])('keep their pace when counted %s', async (_, write) => {
    const poses = walk(PACE.map(write));
    const track = await recorded(poses);
    expect([paceOf(track), track.problems, paceOf(live(poses))]).toEqual([PACE, [], PACE]);
  });

  it.each([
    [1, 1000, 'taken as s'],
    [10, 10, 'taken as ms'],
    [500_000, 500_000, 'taken as ms'],
    [5e8, 500, 'taken as ns'],
  ])('are in doubt in a recording if they go up by %d', async (step, gap, verdict) => {
    const track = await recorded(walk([0, 1, 2].map((i) => ({ time: i * step }))));
    expect(paceOf(track)).toEqual([0, gap, 2 * gap]);
    expect(messagesOf(track)).toEqual([expect.stringMatching(`${verdict};.*time_us`)]);
  });

  it('are in seconds if a boat would otherwise outrun sound', async () => {
    const poses = [0, 1, 2].map((i) => ({ time: 120 * i, lat: 52 + i / 500, lon: 4 }));
    expect(paceOf(await recorded(poses))).toEqual([0, 120_000, 240_000]);
  });

  it.each([
    [10, 10_000],
    [500_000, 500],
    [5e8, 500],
  ])('that go up by %d are told by their arrivals, live', (step, gap) => {
    const poses = walk([0, 1, 2].map((i) => ({ time: i * step })));
    expect(paceOf(live(poses, gap))).toEqual([0, gap, 2 * gap]);
  });

  it.each(['soon', null, 0, '15/06/2024 10:00'])('outlast a %j among good ones', async (bad) => {
    const poses = walk(PACE.map((ms, i) => ({ time: i === 2 ? bad : START + ms })));
    const track = await recorded(poses);
    expect(paceOf(track)).toEqual(PACE);
    expect(messagesOf(track)).toEqual([expect.stringContaining(`such as "${bad}"`)]);
    expect(live(poses).warnings).toEqual([expect.stringContaining(`"${bad}" cannot be read`)]);
    expect(paceOf(live(poses))).toEqual(PACE);
  });

  it('are named if none can be read', async () => {
    const track = await recorded(walk([{ time: 'noon' }, { time: 'later' }]));
    expect([track.isTimed, messagesOf(track)[0]]).toEqual([false, expect.stringMatching('"noon"')]);
  });

  it('come from the logger when a socket plays a log', () => {
    const { fixes, skipped } = live([`${START};I;{"x":1,"y":2}`]);
    expect([fixes, skipped]).toEqual([[{ time: START, x: 1, y: 2 }], []]);
  });
});
