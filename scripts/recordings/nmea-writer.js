// Writes NMEA 0183 and AIS, for the demo's passage and for tests.

const KNOT = 1852 / 3600;

export function sentence(body, start = '$') {
  const sum = [...body].reduce((all, letter) => all ^ letter.charCodeAt(0), 0);
  return `${start}${body}*${sum.toString(16).toUpperCase().padStart(2, '0')}\r\n`;
}

function degreesAndMinutes(angle, width, sides) {
  const steps = Math.round(Math.abs(angle) * 600_000);
  const minutes = ((steps % 600_000) / 10_000).toFixed(4).padStart(7, '0');
  return `${String(Math.floor(steps / 600_000)).padStart(width, '0')}${minutes},${sides[angle < 0 ? 1 : 0]}`;
}

export function rmc({ time, latitude, longitude, speed, course, talker = 'GP', mode }) {
  const [year, month, day, ...clock] = new Date(time).toISOString().split(/\D/).slice(0, 6);
  const place = `${degreesAndMinutes(latitude, 2, 'NS')},${degreesAndMinutes(longitude, 3, 'EW')}`;
  const way = `${speed === undefined ? '' : (speed / KNOT).toFixed(2)},${course?.toFixed(1) ?? ''}`;
  return sentence(
    `${talker}RMC,${clock.join('')},A,${place},${way},${day}${month}${year.slice(2)},,${mode ? `,${mode}` : ''}`,
  );
}

export const hdt = (heading) => sentence(`HCHDT,${heading.toFixed(1)},T`);

const bitsOf = ([value, length]) =>
  BigInt.asUintN(length, BigInt(Math.round(value)))
    .toString(2)
    .padStart(length, '0');

const textOf = (text, length) =>
  [...text.padEnd(length, '@')].map((letter) => [letter.charCodeAt(0) % 64, 6]);

/** Each field is its value and its number of bits. */
function aivdm(fields, sequence = 1, address = 'AIVDM') {
  const bits = fields.map(bitsOf).join('');
  const fill = (6 - (bits.length % 6)) % 6;
  const codes = `${bits}${'0'.repeat(fill)}`.match(/.{6}/g).map((six) => parseInt(six, 2));
  const payload = String.fromCharCode(...codes.map((code) => code + (code < 40 ? 48 : 56)));
  const parts = payload.match(/.{1,60}/g);
  const write = (part, i) => {
    const place = `${parts.length},${i + 1},${parts.length > 1 ? sequence : ''}`;
    return sentence(`${address},${place},A,${part},${i === parts.length - 1 ? fill : 0}`, '!');
  };
  return parts.map(write).join('');
}

const headOf = (type, id) => [
  [type, 6],
  [0, 2],
  [Number(id), 30],
];

/** Type 1 is of class A, and 18 and 19 of class B. What is left out is "not available". */
export function aisPosition(ship, type = 1) {
  const {
    id,
    label = '',
    latitude = 91,
    longitude = 181,
    speed,
    course = 360,
    heading = 511,
    status = 0,
    second = 0,
    isOwn = false,
  } = ship;
  const motion = [
    ...(type < 18 ? [[status, 4]] : []),
    [0, 8],
    [speed === undefined ? 1023 : (speed / KNOT) * 10, 10],
    [0, 1],
    [longitude * 600_000, 28],
    [latitude * 600_000, 27],
    [course * 10, 12],
    [heading, 9],
    [second, 6],
  ];
  const named = [[0, 4], ...textOf(label, 20), [0, 49]];
  const rest = type === 19 ? named : [[0, type < 18 ? 25 : 29]];
  return aivdm([...headOf(type, id), ...motion, ...rest], 1, isOwn ? 'AIVDO' : 'AIVDM');
}

/** Type 21: an aid to navigation. */
export const aisAid = ({ id, label, latitude, longitude }) =>
  aivdm([
    ...headOf(21, id),
    [0, 5],
    ...textOf(label, 20),
    [0, 1],
    [longitude * 600_000, 28],
    [latitude * 600_000, 27],
    [0, 53],
  ]);

/** Type 27: a coarse position, for satellites. */
export const aisLongRange = ({ id, latitude, longitude, speed, course }) =>
  aivdm([
    ...headOf(27, id),
    [0, 6],
    [longitude * 600, 18],
    [latitude * 600, 17],
    [speed / KNOT, 6],
    [course, 9],
    [0, 2],
  ]);

/** Type 5 is of class A and comes in two parts. Type 24 is of class B. */
export function aisName({ id, label }, type = 5, sequence = 1) {
  const name = textOf(label, 20);
  const fields = type === 5 ? [[0, 74], ...name, [0, 192]] : [[0, 2], ...name];
  return aivdm([...headOf(type, id), ...fields], sequence);
}
