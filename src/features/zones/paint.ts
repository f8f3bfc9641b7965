import { ownColor } from '../../draw/colors.js';
import type { CraftFrame } from '../../draw/frame.js';
import { circle, LARGEST_DASHED } from '../../draw/pen.js';
import { eachCopy } from '../../draw/viewport.js';
import type { Viewport } from '../../draw/viewport.js';
import { WallPainter } from '../../draw/wall-painter.js';
import { isDisc } from '../../sim/obstacles/body.js';
import type { ZoneView } from './rules/zone.js';

function colorOfZone(frame: CraftFrame, zone: ZoneView, isAlarmed: boolean): string {
  const { alert, accent, muted } = frame.theme;
  if (isAlarmed) return alert;
  const own = ownColor(frame, zone.shape.color);
  if (own || zone.harmful) return own ?? alert;
  return zone.once || zone.finish || zone.opens ? accent : muted;
}

const tintOf = ({ once }: ZoneView, isAlarmed: boolean) => (once || isAlarmed ? 0.35 : 0.14);

/** Tinted and dashed, so that none is taken for a wall. A pickup is fuller, and an alarm heavier. */
export function paintZones(frame: CraftFrame, viewport: Viewport): void {
  const { theme, sim } = frame;
  const alarmed = new Set(sim.view.alarms.map(({ shape }) => shape));
  for (const zone of sim.view.zones) {
    if (zone.shape.secret) continue;
    const isAlarmed = alarmed.has(zone.shape);
    const color = colorOfZone(frame, zone, isAlarmed);
    // With `outside` the inside is the safe place, and must not look like a hazard.
    const isHaven = isAlarmed && zone.alarm === 'outside';
    const tint = isHaven ? 0 : tintOf(zone, isAlarmed);
    const edge = {
      stroke: color,
      width: isAlarmed ? 2.5 : 1.25,
      dash: zone.once ? [] : [5, 4],
      glows: true,
    };
    const painter = new WallPainter(frame, viewport, zone.walls);
    painter.fill((wall) => wall.fill === 'solid' && { fill: color, alpha: tint });
    painter.stroke(
      (wall) =>
        !isDisc(wall) &&
        wall.radius > 0 && { stroke: color, alpha: tint, pixels: 2 * wall.radius * viewport.scale },
    );
    painter.stroke((wall) => !isDisc(wall) && { ...edge, pixels: edge.width * theme.lineWidth });
    for (const {
      lines: [[x, y]],
      radius,
    } of zone.walls.filter(isDisc)) {
      const pixels = Math.max(2 * theme.unit, radius * viewport.scale);
      eachCopy(frame, viewport, { x, y }, pixels, (at) => {
        circle(frame, { fill: color, alpha: tint }, at, pixels);
        circle(frame, { ...edge, dash: pixels < LARGEST_DASHED ? edge.dash : [] }, at, pixels);
      });
    }
  }
}
