// What each step of the working says, with no numbers in it yet.

import type { Settings } from '../../sim/settings.js';
import { sideOf } from './arithmetic.js';
import type { Figures, Findings } from './findings.js';
import type { RouteStep } from './route-step.js';
import { TUNNEL_OUTCOMES } from './rules/tunnelling.js';
import { WAY_OUT_CAUSES } from './rules/way-out.js';
import type { Solution } from './solution.js';
import { isLeftOut } from './terms.js';

/**
 * Text is split at its spaces into terms, numbers and signs. `·` is a product that needs no sign
 * between letters, and a term may end in `²`.
 */
export type Formula = string | Formula[] | { root: Formula } | { top: Formula; bottom: Formula };

export interface Equation {
  /** The term that it finds. */
  result: string;
  formula: Formula;
  /** What the numbers go into, if that is not the formula itself. With `''` there is nothing to work out. */
  numbers?: Formula;
  /** One that has this takes two rows in a narrow figure, or the longest three. */
  size?: 'medium' | 'long' | 'longest';
}

export type Line = Equation | { caption: string } | { note: string } | { given: string[] };

/** Which way each choice in the working has gone. */
export interface Case {
  isLine: boolean;
  /** Whether the obstacle has a radius. */
  isRound: boolean;
  /** As `sideOf` gives it. */
  side: number;
  isYUp: boolean;
  /** Whether the angle has to be brought round by 360°. */
  wraps: boolean;
  /** The keys of the words for the verdicts. */
  hit: string;
  slides: boolean;
  ray: string;
  pace: string;
  stride: string;
  tunnel: string;
  wayOut: string;
  route: string;
}

interface Step {
  lines(now: Case, steps: readonly string[]): Line[];
  /** The other ways that it can go, for which it keeps room. */
  cases: Partial<Case>[];
  /** Whether it has something to say in a world with no obstacle. */
  standsAlone?: boolean;
}

const over = (top: Formula, bottom: Formula) => ({ top, bottom });
const eachOf = <Key extends keyof Case>(key: Key, values: Case[Key][]) =>
  values.map((value) => ({ [key]: value }));

export const HERON = { root: 's · ( s − a ) · ( s − b ) · ( s − c )' };
const AREA: Line[] = [
  { given: ['a', 'b', 'c'] },
  { result: 's', formula: over('a + b + c', '2'), size: 'medium' },
  { result: 'area', formula: HERON, numbers: { root: 's × sa × sb × sc' }, size: 'longest' },
];
const heightOver = (base: string, result: string): Equation => ({
  result,
  formula: over('2 × area', base),
});

const toOutline = ({ isRound }: Case): Line[] =>
  isRound ? [{ note: 'lessRadius' }, { result: 'distance', formula: '| d − radius |' }] : [];

/** The height, or the way to the nearer end. */
const toWall = (now: Case, pastWord: string): Line[] => [
  { note: now.side ? pastWord : 'footOn' },
  { result: 'd', formula: ['b', 'h', 'a'][now.side + 1], numbers: '' },
  ...toOutline(now),
];

const SIDES = eachOf('side', [-1, 0, 1]);
const PUSHES = { overlaps: 'hull − gap', crosses: 'hull + gap' };

export const STEPS: Record<string, Step | undefined> = {
  distance: {
    cases: SIDES,
    lines: (now, steps) =>
      now.isLine
        ? [
            { caption: 'heron' },
            ...AREA,
            heightOver('c', 'h'),
            ...(steps.includes('factor') || steps.includes('heights')
              ? []
              : toWall(now, 'pastEnd')),
          ]
        : [
            { caption: 'pythagoras' },
            { given: ['dx', 'dy'] },
            { result: 'd', formula: { root: 'dx² + dy²' }, size: 'medium' },
            ...toOutline(now),
          ],
  },
  heights: {
    cases: [{}],
    lines: ({ isLine }, steps) =>
      isLine
        ? [
            { caption: 'threeHeights' },
            ...(steps.includes('distance') ? [] : AREA),
            heightOver('a', 'ha'),
            heightOver('b', 'hb'),
            heightOver('c', 'h'),
          ]
        : [{ note: 'needsLine' }],
  },
  factor: {
    cases: SIDES,
    lines(now, steps) {
      const isAlone = !steps.includes('distance');
      if (!now.isLine) return isAlone ? [{ note: 'needsLine' }] : [];
      return [
        { caption: 'twoTriangles' },
        ...(isAlone ? [{ given: ['a', 'b', 'c', 'h'] }] : []),
        { result: 'p', formula: { root: 'b² − h²' }, size: 'medium' },
        { result: 'q', formula: { root: 'a² − h²' }, size: 'medium' },
        // A root has no sign, so a foot that lies before A is measured from B.
        { result: 't', formula: now.side < 0 ? ['1 −', over('q', 'c')] : over('p', 'c') },
        ...toWall(now, 'footPast'),
      ];
    },
  },
  bearing: {
    cases: eachOf('wraps', [false, true]),
    lines({ isYUp, wraps, isLine }, steps) {
      const turned = isYUp ? '90° − angle' : 'angle';
      const numbers = isYUp || wraps ? undefined : '';
      return [
        { caption: isYUp ? 'atan2Up' : 'atan2' },
        ...(isLine || !steps.includes('distance') ? [{ given: ['dx', 'dy'] }] : []),
        {
          result: 'radians',
          formula: isYUp ? 'atan2 ( dy , dx )' : 'atan2 ( dx , up )',
          size: 'long',
        },
        { result: 'angle', formula: ['radians ×', over('180°', 'π')], size: 'medium' },
        {
          result: 'bearing',
          formula: wraps ? `${turned} + 360°` : turned,
          numbers,
          size: numbers === '' ? undefined : 'long',
        },
      ];
    },
  },
  collision: {
    cases: [
      ...eachOf('hit', ['clear', 'barelyClear', 'touching', 'wedged']),
      ...['overlaps', 'crosses'].map((hit) => ({ hit, slides: true })),
    ],
    lines({ hit, slides, isRound }) {
      const verdict = [{ caption: 'hitTest' }, { note: hit }];
      if (hit !== 'overlaps' && hit !== 'crosses')
        return [...verdict, { given: [isRound ? 'distance' : 'd', 'hull'] }];
      const slide: Line[] = [
        { note: 'collision' },
        { result: 'slide', formula: { root: 'move² − toward²' }, size: 'long' },
      ];
      return [...verdict, { result: 'push', formula: PUSHES[hit] }, ...(slides ? slide : [])];
    },
  },
  inside: {
    cases: eachOf('ray', ['inside', 'enclosed', 'outside']),
    lines: ({ ray }) => [{ caption: 'rayTest' }, { note: ray }],
  },
  tunnelling: {
    standsAlone: true,
    cases: ['stepLong', 'stepMiddling', 'stepShort'].flatMap((stride) =>
      ['sweptCaught', ...TUNNEL_OUTCOMES.map((outcome) => `sampled${outcome}`)].map((tunnel) => ({
        pace: 'stepMoving',
        stride,
        tunnel,
      })),
    ),
    lines: ({ pace, stride, tunnel }) => [
      { caption: pace },
      { result: 'stride', formula: over('speed', '60') },
      { result: 'width', formula: '2 × hull' },
      { note: stride },
      { note: tunnel },
    ],
  },
  'put-back': {
    standsAlone: true,
    cases: WAY_OUT_CAUSES.map((cause) => ({ wayOut: `wayOut${cause}` })),
    lines: ({ wayOut }) => [
      { caption: 'wayOut' },
      { note: wayOut },
      ...(/Shape|Bounds/.test(wayOut)
        ? [{ result: 'out', formula: { root: 'outX² + outY²' }, size: 'long' } as const]
        : []),
    ],
  },
  route: {
    standsAlone: true,
    cases: eachOf('route', ['routeNoGoal', 'routeNone', 'routeStraight', 'routeBends']),
    lines: ({ route }) => [
      { caption: 'routeTitle' },
      ...(route ? [{ note: route }] : []),
      ...(route === 'routeBends'
        ? [{ result: 'length', formula: 'straight + curved', size: 'long' } as const]
        : []),
    ],
  },
};

function hitOf({ p, push, gap, hull }: Solution, figures: Figures): string {
  if (!p.colliding && gap > hull)
    return figures.distance.value > figures.hull.value ? 'clear' : 'barelyClear';
  if (!push) return 'touching';
  if (!push.isSquare) return 'wedged';
  return push.length > hull ? 'crosses' : 'overlaps';
}

function strideOf({ stride, hull, width }: Figures): string {
  if (stride.value > width.value) return 'stepLong';
  return stride.value > hull.value ? 'stepMiddling' : 'stepShort';
}

function routeOf({ to, way }: RouteStep): string {
  if (!to || !way) return to ? 'routeNone' : 'routeNoGoal';
  return way.roundings.length ? 'routeBends' : 'routeStraight';
}

const RAY_WORDS = { solid: 'inside', enclosure: 'enclosed', outside: 'outside' };

export function caseOf(findings: Findings, { yAxis, detection }: Settings): Case {
  const { solution, figures, tunnelling, wayOut, route } = findings;
  const isSwept = detection === 'swept' && !!tunnelling?.touch;
  return {
    isLine: !!figures.c,
    isRound: !!solution?.radius,
    side: sideOf(solution?.t ?? 0),
    isYUp: yAxis === 'up',
    wraps: figures.fromNorth?.value < 0,
    hit: solution ? hitOf(solution, figures) : '',
    slides: !!solution?.push?.move,
    ray: RAY_WORDS[solution?.within ?? 'outside'],
    pace: tunnelling?.isAtRest ? 'stepAtRest' : 'stepMoving',
    stride: tunnelling ? strideOf(figures) : '',
    tunnel: isSwept ? 'sweptCaught' : `sampled${tunnelling?.outcome}`,
    wayOut: `wayOut${wayOut?.cause}`,
    route: route ? routeOf(route) : '',
  };
}

/** A step's lines, without those that would tell a quantity that is left out. */
export function linesOf(
  name: string,
  now: Case,
  steps: readonly string[],
  without: ReadonlySet<string>,
): Line[] {
  const lines = (STEPS[name]?.lines(now, steps) ?? []).flatMap((line): Line[] => {
    if ('result' in line) return isLeftOut(line.result, without) ? [] : [line];
    if (!('given' in line)) return [line];
    const given = line.given.filter((term) => !isLeftOut(term, without));
    return given.length ? [{ given }] : [];
  });
  return lines.every((line) => 'caption' in line) && name !== 'route' ? [] : lines;
}
