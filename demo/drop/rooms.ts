// Opens a plan whose rooms are filled in, which as drawn is one solid block.
import { readLevel } from 'navdeck/levels';
import { create } from '../page.js';
import { readWithChoice } from './files.js';
import type { Choice, OpenMap } from './files.js';
import { findStart, shelterOf, solidShareOf, trialWorld } from './survey.js';
import type { CraftChoices } from './survey.js';

/** A drawing that is more solid than this is a plan of rooms, and no field of obstacles. */
const SOLID_THROUGHOUT = 0.55;
/** A colour is a floor's if its shapes are wide enough to drive in and cover this share of the plan. */
const LEAST_FLOOR = 0.02;
const FLOOR_RADII = 4;
/** Each try reads the whole file again. */
const MOST_COLORS_TRIED = 24;
const FILL = /fill\s*[:=]\s*["']?\s*(#[\da-f]{3,6}\b|rgb\([\d\s,]+\)|(?!none|url)[a-z]+\b)/gi;

/** In hex, which is how `exclude` takes them. What states no fill is black. */
async function fillColorsOf(file: File) {
  const brush = create('canvas').getContext('2d');
  const colors = new Set(['#000000']);
  if (!brush) return colors;
  for (const [, color] of (await file.text()).matchAll(FILL)) {
    brush.fillStyle = color;
    if (brush.fillStyle.startsWith('#')) colors.add(brush.fillStyle);
    if (colors.size === MOST_COLORS_TRIED) break;
  }
  return colors;
}

async function floorsOf(map: OpenMap, radius: number) {
  const floors = [];
  for (const color of await fillColorsOf(map.file)) {
    const select = `fill=${color}`;
    const level = await readLevel(map.file, { select }).catch(() => undefined);
    if (!level?.shapes.length) continue;
    const share = solidShareOf(trialWorld(level, radius), map.level, FLOOR_RADII * radius);
    if (share > LEAST_FLOOR) floors.push(select);
  }
  return floors;
}

/**
 * Gives the map as it is if it can be driven in, and otherwise with the first choice that opens it.
 * Leaving out the floors comes first, because the doors in the walls then stay open.
 */
export async function openRooms(map: OpenMap, { width }: CraftChoices): Promise<OpenMap> {
  const radius = width / 2;
  const { level } = map;
  const asDrawn = trialWorld(level, radius);
  const isPlan = level.format === 'svg' && solidShareOf(asDrawn, level) > SOLID_THROUGHOUT;
  // A chart always has open water round it.
  if (level.projection || (!isPlan && findStart(asDrawn))) return map;

  const floors = level.format === 'svg' ? await floorsOf(map, radius) : [];
  const choices: Choice[] = [{ without: floors.join(', ') }, { as: 'free' }, { as: 'outline' }];
  for (const choice of choices.slice(floors.length ? 0 : 1)) {
    const opened = await readWithChoice(map, choice).catch(() => undefined);
    if (!opened) continue;
    const sim = trialWorld(opened.level, radius);
    const start = findStart(sim);
    // Without its floors, a plan that has no walls would be furniture in a field.
    const isIndoors = start && (choice.as || shelterOf(sim, start) > 0.7);
    if (isIndoors) return { ...opened, wasSolid: true };
  }
  return map;
}
