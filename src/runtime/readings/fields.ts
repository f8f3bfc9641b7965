import type { CraftHandle } from '../../api/craft-handle.js';
import type { Instrument } from '../element/instrument.js';
import type { World } from '../world/world.js';
import type { Format, Measures } from './measures.js';

/** One of the things that a readout can show. */
export interface Field {
  /** Its value and its unit, as text. Nothing if it is not known. */
  figure(craft: CraftHandle, measures: Measures, world: World): string[] | false | null | undefined;
  /** For a question: the number that it shows, in world units. Nothing if that is not known. */
  value?(craft: CraftHandle, world: World): number | false | null | undefined;
  /** What that number measures. By default it has no unit. */
  kind?: 'length' | 'speed' | 'time' | 'angle';
  /** The key of its caption's word. By default it is the field's name. */
  caption?: string;
  isPlace?: boolean;
  /** The digits that it needs room for, beside those of one length. By default 1. */
  extraRoom?: number;
  /** In a panel: its markup, given the row that it would otherwise have. */
  row?(plain: unknown, readout: Instrument & Format, craft: CraftHandle): unknown;
}

/** The fields that features have brought, by name. */
export const FEATURE_FIELDS: Record<string, Field> = {};

export const addFields = (fields: Record<string, Field>) =>
  void Object.assign(FEATURE_FIELDS, fields);
