export const THEME_NAMES = ['auto', 'paper', 'phosphor', 'night'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

/** What a lesson works out. */
export const QUANTITIES = [
  'side-a',
  'side-b',
  'side-c',
  'semi-perimeter',
  'area',
  'height',
  'factor',
  'dx',
  'dy',
  'distance',
  'bearing',
] as const;
export type Quantity = (typeof QUANTITIES)[number];

/** What `without` can take away. */
export const FEATURES = [
  'frame',
  'buttons',
  'grid',
  'scale',
  'labels',
  'waypoints',
  'craft',
  'chart',
  'sensors',
  'working',
  ...QUANTITIES,
] as const;
export type Feature = (typeof FEATURES)[number];

/** What a page has asked one instrument to look like, beside its CSS. */
export interface Look {
  theme: ThemeName;
  without: ReadonlySet<Feature>;
}

/** How a theme draws, beyond its colours and its font. */
export interface Manner {
  grid: 'lines' | 'dots' | 'crosses';
  /** Whether solids are shaded with slanted lines, as in print. */
  hatches: boolean;
  /** Whether the craft and the needle are outlines, as on a vector display. */
  hollow: boolean;
  /** Whether the dial has a star of points. */
  rose: boolean;
  /** How heavy its lines are, unless the page gives their width. */
  weight: number;
}

export const MANNERS: Record<ThemeName, Manner> = {
  auto: { grid: 'lines', hatches: false, hollow: false, rose: false, weight: 1 },
  paper: { grid: 'lines', hatches: true, hollow: false, rose: true, weight: 1 },
  phosphor: { grid: 'dots', hatches: false, hollow: true, rose: false, weight: 1 },
  night: { grid: 'crosses', hatches: false, hollow: false, rose: false, weight: 1.35 },
};

/** The radar's picture fills this share of a compass dial's radius. */
export const SCOPE = 0.66;
