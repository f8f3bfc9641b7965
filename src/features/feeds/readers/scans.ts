import { MOST_RANGES, tooManyRanges } from '../../scan/rules/scan.js';
import type { Fix } from './fix.js';
import { coordinateOf, numberOf } from './numbers.js';
import type { PoseMembers } from './pose-keys.js';

const ADVICE = 'send angleMin and angleIncrement, in degrees clockwise from the heading';

/** The scan that a pose carries, or the reason to refuse it. */
export function scanOf(
  pose: PoseMembers,
): Pick<Fix, 'ranges' | 'angleMin' | 'angleIncrement'> | string | undefined {
  const { ranges } = pose;
  if (ranges == null) return undefined;
  if (!Array.isArray(ranges)) return 'its ranges are no list';
  if (ranges.length > MOST_RANGES) return tooManyRanges(ranges.length);
  // Taken for degrees, these would draw a scan that looks right and is not.
  if (pose.rosAngle !== undefined && pose.angleIncrement === undefined)
    return `ROS's angle_min and angle_increment are in radians; ${ADVICE}`;
  const [angleMin, angleIncrement] = [pose.angleMin, pose.angleIncrement].map(coordinateOf);
  if (
    (pose.angleMin != null && angleMin === undefined) ||
    (pose.angleIncrement != null && !angleIncrement)
  )
    return `its angles cannot be read; ${ADVICE}`;
  return { ranges: ranges.map((range) => numberOf(range) ?? 0), angleMin, angleIncrement };
}
