import type { CraftHandle } from '../../../api/craft-handle.js';
import type { Simulation } from '../../../api/simulation.js';
import type { Viewpoint } from '../../../api/viewpoint.js';
import { checkObject, COORDINATE, refuse, someFieldsOf } from '../../../sim/check.js';
import type { Model } from '../../../sim/model.js';
import type { Echoes } from './echoes.js';
import { ScanSystem } from './scan-system.js';
import { MOST_RANGES, tooManyRanges } from './scan.js';
import type { Scan } from './scan.js';

const checkNumbers = someFieldsOf<Required<Omit<Scan, 'ranges'>>>({
  angleMin: COORDINATE,
  angleIncrement: COORDINATE,
  x: COORDINATE,
  y: COORDINATE,
  heading: COORDINATE,
});

const scansIn = ({ systems }: Model) => systems.find<ScanSystem>('scan');

/** @internal */
export const echoesOf = ({ model, body }: Viewpoint): Echoes | undefined =>
  scansIn(model)?.collidersOf(body);

/** Gives a craft a scan in place of its last, or with `null` none. A simulation stands for its main craft. */
export function setScan(craft: CraftHandle | Simulation, scan: Scan | null): void {
  const { model, body } = craft ?? {};
  if (!model) refuse('craft', 'a handle or a simulation', craft);
  const { ranges, ...numbers } = scan === null ? { ranges: [] } : checkObject('scan', scan);
  if (!Array.isArray(ranges) && !ArrayBuffer.isView(ranges))
    refuse('scan.ranges', 'a list of numbers', ranges);
  if (ranges.length > MOST_RANGES) throw new RangeError(tooManyRanges(ranges.length));
  const given = checkNumbers('scan', numbers);
  if (model.fleet.find(body.id) !== body || (!scan && !echoesOf(craft))) return;

  model.start();
  const { x = body.x, y = body.y, heading = body.craft.heading } = given;
  const { angleMin = 0, angleIncrement = 360 / ranges.length } = given;
  const echoes = (scansIn(model) ?? model.systems.add(new ScanSystem(model))).echoesFor(body);
  echoes.take({ x, y, heading: heading + angleMin }, angleIncrement, ranges);
  echoes.takenAt = body.fixSource?.judgesAge ? undefined : model.now;
  echoes.isOld = echoes.isStale = false;
  body.senses.invalidateRange();
  model.commit();
}

/** @internal For a feed that judges age by a clock of its own. */
export function expireScan(craft: CraftHandle): void {
  const echoes = echoesOf(craft);
  if (!echoes || echoes.isOld) return;
  echoes.isOld = true;
  craft.model.commit();
}
