import type { Wall } from '../../../sim/obstacles/body.js';
import type { System } from '../../../sim/system.js';

/** It has no rules, and only holds each group's marks in the form that painters take. */
export interface MarkSystem extends System {
  readonly groups: Map<object, readonly Wall[]>;
  /** The walls of all groups. */
  count: number;
}
