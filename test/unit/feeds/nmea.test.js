import { describe, expect, it } from 'vitest';
import {
  aisAid,
  aisLongRange,
  aisName,
  aisPosition,
  rmc,
  sentence,
} from '../../../scripts/recordings/nmea-writer.js';
import { readTrack } from '../../../src/feeds.ts';
import { Messages } from '../../../src/features/feeds/readers/protocols.ts';
import { seeded } from '../support/seeded.js';

const KNOT = 1852 / 3600;
const NOON = Date.UTC(2026, 5, 21, 12);
const FIX = 'GPRMC,120000,A,5206.000,N,00415.000,E,5.0,90.0,210626,,';
const near = (value) => expect.closeTo(value, 5);

const read = (...bodies) => readTrack(bodies.map((body) => sentence(body)).join(''));
const lastOf = async (...bodies) => (await read(...bodies)).fixes.at(-1);
const causesOf = ({ problems }) => problems.filter((p) => p.isSkipped).map((p) => p.message);

describe('a position', () => {
  it.each(['GP', 'GN', 'GL', 'II', 'EC'])('comes from the talker %s', async (talker) => {
    expect(await lastOf(talker + FIX.slice(2))).toEqual({
      time: NOON,
      latitude: near(52.1),
      longitude: 4.25,
      speed: near(5 * KNOT),
      course: 90,
    });
  });

  it.each([
    ['GPGGA,120000,3351.60,S,15112.60,E,1,08,0.9,5,M,,M,,', -33.86, 151.21],
    ['GPGLL,3351.60,S,15112.60,W,120000,A,A', -33.86, -151.21],
    ['GPGLL,0000.00,S,00100.00,W', 0, -1],
    ['GNGNS,120000,3351.60,S,15112.60,E,NA,08,0.9,5,,,', -33.86, 151.21],
    ['GPRMC,120001,A,5206.0,N,00415.0,E,5.0,90.0,210626,,,S', 52.1, 4.25],
    ['GPGLL,5030,N,159.93,W', 50.5, -(1 + 59.93 / 60)],
    ['GPGLL,6.0,N,30.0,E', 0.1, 0.5],
  ])('is read from %s', async (body, latitude, longitude) => {
    expect(await lastOf(body)).toMatchObject({
      latitude: near(latitude),
      longitude: near(longitude),
    });
  });

  it.each([
    ['GPRMC,120001,V,5206.0,N,00415.0,E,5.0,90.0,210626,,', 'having no fix'],
    ['GPRMC,120001,A,5206.0,N,00415.0,E,5.0,90.0,210626,,,E', 'having no fix'],
    ['GPGGA,120001,5206.0,N,00415.0,E,0,00,,,M,,M,,', 'having no fix'],
    ['GPGLL,5206.0,N,00415.0,E,120001,V', 'having no fix'],
    ['GPVTG,90.0,T,,M,5.0,N,,K,N', 'having no fix'],
    ['GNGNS,120001,5206.0,N,00415.0,E,NE,08', 'having no fix'],
    ['HETHS,12.0,V', 'having no fix'],
    ['GPGLL,0000.00,S,00000.00,W', 'a position that cannot be'],
    ['GPGLL,,,,,120001,A', 'a position that cannot be'],
    ['GPGLL,5261.0,N,00415.0,E,120001,A', 'a position that cannot be'],
    ['GPGLL,9100.0,N,00415.0,E,120001,A', 'a position that cannot be'],
    ['GPGLL,5206.0,E,00415.0,N,120001,A', 'a position that cannot be'],
    ['GPRMC,120001,A,5206.0,N', 'being cut short'],
    ['PGRMC,120001,A,5206.0,N,00415.0,E,5.0,90.0,210626,,', 'being of a kind that is not read'],
    ['SDDBT,12.0,f,3.6,M,2.0,F', 'being of a kind that is not read'],
  ])('is not taken from %s', async (body, cause) => {
    const track = await read(FIX, body);
    expect([track.fixes.length, causesOf(track)]).toEqual([1, [`1 skipped for ${cause}`]]);
  });

  it('has no course or speed where their fields are empty', async () => {
    const fix = await lastOf(FIX.replace('5.0,90.0', ','));
    expect(Object.keys(fix)).toEqual(['time', 'latitude', 'longitude']);
  });
});

describe('a live position that comes again', () => {
  const countTaken = (bodyAt) => {
    let count = 0;
    const messages = new Messages('nmea', { take: () => count++, skip() {} });
    for (let second = 0; second < 300; second++)
      messages.read(sentence(bodyAt(second)), 1000 * second);
    return count;
  };

  it.each([FIX, 'GPGGA,120000,5206.0,N,00415.0,E,1,08', 'GPGLL,5206.0,N,00415.0,E,120000,A'])(
    'is old once the clock in %s has stood for a minute, or at once if it tells seconds',
    (body) => {
      expect(countTaken(() => body)).toBe(60);
      expect(countTaken(() => body.replace('120000', '120007'))).toBe(1);
    },
  );

  it('is taken again when its clock goes on', () => {
    expect(countTaken((second) => (second < 290 ? FIX : FIX.replace('1200', '1205')))).toBe(70);
  });

  it('is current from a boat at rest whose clock tells only minutes, or no time at all', () => {
    const byMinutes = (second) => FIX.replace('1200', `120${Math.floor(second / 60)}`);
    expect([countTaken(byMinutes), countTaken(() => 'GPGLL,5206.0,N,00415.0,E')]).toEqual([
      300, 300,
    ]);
  });
});

describe('a heading or a course', () => {
  it.each([
    [['HCHDT,0.0,T'], { heading: 0 }],
    [['HCHDT,360.0,T'], { heading: 0 }],
    [['HETHS,12.5,A'], { heading: 12.5 }],
    [['HCHDG,100.0,2.0,E,5.0,W'], { heading: 97 }],
    [['HCHDG,359.0,,,3.0,E'], { heading: 2 }],
    [[FIX.replace(/,,$/, ',4.0,W'), 'HCHDM,2.0,M'], { heading: 358 }],
    [['HCHDT,10.0,T', 'HCHDG,100.0,,,5.0,W'], { heading: 10 }],
    [['GPVTG,45.0,T,47.0,M,10.0,N,18.5,K'], { course: 45, speed: near(10 * KNOT) }],
    [['GPVTG,45.0,47.0,10.0,18.5'], { course: 45, speed: near(10 * KNOT) }],
    [['HCHDG,,,,2.0,W', 'GPVTG,,T,47.0,M,,N,36.0,K'], { course: 45, speed: 10 }],
  ])('is true from %j', async (bodies, expected) => {
    expect(await lastOf(FIX, ...bodies)).toEqual({ time: NOON, ...expected });
  });

  it.each(['HCHDT,,T', 'HCHDG,,,,,', 'HCHDM,,M', 'HCHDM,80.0,M', 'HCHDG,80.0,,,,'])(
    'is not known from %s',
    async (body) => expect((await read(FIX, body)).fixes).toHaveLength(1),
  );
});

describe('time', () => {
  const at = (time) => `GPGLL,5206.0,N,00415.0,E,${time},A`;
  const timesOf = async (...bodies) => (await read(...bodies)).fixes.map(({ time }) => time);

  it('crosses midnight with no date', async () => {
    const times = await timesOf(at('235959'), at('000000.50'), at('000002'));
    expect(times).toEqual([86_399_000, 86_400_500, 86_402_000]);
  });

  it('takes a date that comes late for all that went before it', async () => {
    const dated = 'GPRMC,000001,A,5206.0,N,00415.0,E,,,010127,,';
    const newYear = Date.UTC(2027, 0, 1);
    expect(await timesOf(at('235959'), dated)).toEqual([newYear - 1000, newYear + 1000]);
  });

  it('takes no date from a receiver that has no fix', async () => {
    const guesses = ['GPRMC,000012,V,,,,,,,060180,,', 'GPZDA,000013,06,01,1980,,'];
    expect(await timesOf(...guesses, FIX)).toEqual([NOON]);
  });

  it.each([
    ['after', (fix, zda) => [fix, zda]],
    ['before', (fix, zda) => [zda, fix]],
  ])(
    'is one passage though another talker’s ZDA, %s each fix, is 1,024 weeks behind',
    async (_, order) => {
      const bodies = [0, 1, 2].flatMap((i) =>
        order(FIX.replace('120000', `12000${i}`), `IIZDA,12000${i},05,11,2006,,`).concat(
          'HCHDT,1,T',
        ),
      );
      const times = await timesOf(...bodies);
      expect([...new Set(times)]).toEqual([NOON, NOON + 1000, NOON + 2000]);
    },
  );

  it('goes by the receiver, beside a talker whose clock is hours out', async () => {
    const bodies = [0, 1].flatMap((i) => [
      `IIZDA,03000${i},01,01,2000,,`,
      FIX.replace('120000', `12000${i}`),
      `IIZDA,03000${i},01,01,2000,,`,
      'HCHDT,1,T',
    ]);
    expect(await timesOf(...bodies)).toEqual([NOON, NOON, NOON + 1000, NOON + 1000]);
  });

  it('comes from a tag block', async () => {
    const ship = aisPosition({ id: 1, latitude: 1, longitude: 2 });
    const { fixes } = await readTrack(`\\s:shore,c:${NOON / 1000}*00\\${ship}`);
    expect(fixes[0].time).toBe(NOON);
  });
});

it('a log keeps to one of two receivers until that stops', async () => {
  const at = (second, talker, latitude) =>
    rmc({ time: NOON + 1000 * second, talker, latitude, longitude: 4 });
  const log = Array.from(
    { length: 10 },
    (_, s) => (s < 4 ? at(s, 'GP', 52) : '') + at(s, 'II', 53),
  );
  const { fixes } = await readTrack(log.join(''));
  expect(fixes.map(({ latitude }) => latitude)).toEqual([52, 52, 52, 52, 53, 53, 53, 53]);
});

describe('AIS', () => {
  const SHIP = { id: '002320001', latitude: -33.5, longitude: -179.25, course: 271.3, heading: 0 };
  const shipsIn = async (text) => (await readTrack(sentence(FIX) + text)).fixes.slice(1);

  it.each([1, 2, 3, 18, 19])('gives a position from a message of type %i', async (type) => {
    expect(await shipsIn(aisPosition({ ...SHIP, speed: 12.3 * KNOT }, type))).toEqual([
      { ...SHIP, time: NOON, speed: near(12.3 * KNOT) },
    ]);
  });

  it('gives an aid to navigation, a position from afar and a distress', async () => {
    const place = { latitude: -33.5, longitude: -179.25 };
    const far = { id: '244000001', ...place, course: 271, speed: 12 * KNOT };
    const log =
      aisAid({ id: 992440001, label: 'BUOY', ...place }) +
      aisLongRange(far) +
      aisPosition({ id: 244000002, ...place, status: 14 });
    expect(await shipsIn(log)).toEqual([
      { time: NOON, id: '992440001', label: 'BUOY', ...place, kind: 'aid' },
      { time: NOON, ...far },
      { time: NOON, id: '244000002', ...place, kind: 'distress' },
    ]);
  });

  it('leaves out what is not available', async () => {
    const placed = { id: SHIP.id, latitude: 1, longitude: 2 };
    const ships = await shipsIn(aisPosition({ id: 7 }) + aisPosition(placed));
    expect(ships).toEqual([{ ...placed, time: NOON }]);
  });

  it('gives names of both classes, from parts that come between one another', async () => {
    const parts = (label, sequence) => aisName({ id: 1, label }, 5, sequence).match(/.*\r\n/g);
    const [a, b] = [parts('FIRST', 1), parts('<B>SECOND</B>', 2)];
    const classB = aisName({ id: 2, label: 'TERN  ' }, 24);
    const extended = aisPosition({ ...SHIP, label: 'TWENTY LETTERS LONG!' }, 19);
    const ships = await shipsIn([a[0], b[0], a[1], b[1], classB, extended].join(''));
    expect(ships.map(({ label }) => label)).toEqual([
      'FIRST',
      '<B>SECOND</B>',
      'TERN',
      'TWENTY LETTERS LONG!',
    ]);
  });

  it('counts a message with a part missing, or with too few bits', async () => {
    const [, second] = aisName({ id: 1, label: 'LOST' }).match(/.*\r\n/g);
    const track = await readTrack(sentence(FIX) + second + sentence('AIVDM,1,1,,A,13u?et,0', '!'));
    expect([track.fixes.length, ...causesOf(track)]).toEqual([
      1,
      '1 skipped for an AIS message with a part missing',
      '1 skipped for a damaged AIS message',
    ]);
  });

  it('takes an empty channel and a field too many', async () => {
    const [, payload] = /,A,([^,]*)/.exec(aisPosition(SHIP));
    expect(await shipsIn(sentence(`AIVDM,1,1,,,${payload},0,0`, '!'))).toMatchObject([SHIP]);
  });

  it('never shows one’s own transponder as a ship', async () => {
    const [, body] = /!(.*)\*/.exec(aisPosition(SHIP));
    const own = sentence(body.replace('VDM', 'VDO'), '!');
    const { fixes } = await readTrack(own + aisPosition(SHIP));
    expect(fixes.map(({ id, latitude }) => [id, latitude])).toEqual([[undefined, -33.5]]);
  });
});

describe('a log as it is really saved', () => {
  const LOG = [0, 1, 2]
    .map((i) => rmc({ time: NOON + 1000 * i, latitude: 52 + i / 1000, longitude: 4 }))
    .join(aisName({ id: 1, label: 'GANNET' }));

  it.each([
    ['with line feeds', LOG.replaceAll('\r', '')],
    ['with carriage returns', LOG.replaceAll('\n', '')],
    ['run together', LOG.replaceAll('\r\n', '')],
    ['with no last line end', LOG.trimEnd()],
    ['with NUL bytes between', `\0\0${LOG.replaceAll('\n', '\n\0')}`],
    ['with a logger’s times', LOG.replace(/^[$!]/gm, '[2026-06-21 12:00:00] $&')],
    ['with sums in lower case', LOG.replace(/\*../g, (sum) => sum.toLowerCase())],
    ['with no sums at all', LOG.replace(/\*../g, '')],
    ['in UTF-16', Buffer.from(`\ufeff${LOG}`, 'utf16le')],
    ['as a Blob with a byte-order mark', new Blob([`\ufeff${LOG}`])],
  ])('reads the same %s', async (_, saved) => {
    const clean = await readTrack(LOG);
    expect(clean.fixes).toHaveLength(5);
    expect(await readTrack(saved)).toEqual(clean);
  });

  it('skips a sentence with a wrong sum, or one that has lost its sum', async () => {
    const whole = sentence(FIX);
    const track = await readTrack(whole + whole.replace('52', '53') + whole.replace(/\*../, ''));
    expect([track.fixes.length, ...causesOf(track)]).toEqual([
      1,
      '1 skipped for a wrong checksum',
      '1 skipped for being cut short',
    ]);
  });

  it('reads an old compass that sends no sums, beside a receiver that does', async () => {
    const { fixes, problems } = await readTrack(`${sentence(FIX)}$HCHDT,12.0,T\r\n`.repeat(2));
    expect([fixes.map(({ heading }) => heading), problems]).toEqual([
      [undefined, 12, undefined, 12],
      [],
    ]);
  });

  it('reads the same from a socket that parts it anywhere', () => {
    const reportsFrom = (pieces) => {
      const heard = [];
      const messages = new Messages('auto', {
        take: (r) => heard.push(r),
        skip: (c) => heard.push(c),
      });
      for (const piece of pieces) messages.read(piece, 0);
      return heard;
    };
    const random = seeded(1);
    for (let run = 0; run < 200; run++) {
      const pieces = [];
      for (let at = 0; at < LOG.length;)
        pieces.push(LOG.slice(at, (at += Math.ceil(random(0, 40)))));
      expect(reportsFrom(pieces)).toEqual(reportsFrom([LOG]));
    }
  });

  it('never gives a fix that was not sent, whichever character is damaged', async () => {
    const keyOf = ({ latitude, longitude, label }) => `${latitude} ${longitude} ${label}`;
    const sent = (await readTrack(LOG)).fixes.map(keyOf);
    const random = seeded(2);
    for (let at = 0; at < LOG.length; at++) {
      const damage = String.fromCharCode(random(0, 128));
      const { fixes } = await readTrack(LOG.slice(0, at) + damage + LOG.slice(at + 1));
      expect(sent).toEqual(expect.arrayContaining(fixes.map(keyOf)));
      expect(fixes.length).toBeGreaterThanOrEqual(3);
    }
  });
});
