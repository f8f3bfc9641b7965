import type { Simulation } from '../../api/simulation.js';
import type { Level } from '../../features/files/readers/level.js';
import type { Point } from '../../geometry/space.js';
import { WORLD_EVENTS } from '../../sim/events.js';
import type { WorldEvents } from '../../sim/types.js';

export interface NavErrorDetail {
  message: string;
  attribute: string;
  /** The value that was refused, or the text or address in which the fault lies. */
  value: unknown;
  /** What the attribute takes. */
  allowed?: string;
  /** For shape text, the offset of the fault. */
  index?: number;
}

export interface NavEditDetail {
  action: 'add' | 'change' | 'remove' | 'undo' | 'redo';
  /** Those that came, went or changed. */
  tags: Element[];
}

export type FeedStatus =
  | 'idle'
  | 'waiting'
  | 'connecting'
  | 'live'
  | 'silent'
  | 'reconnecting'
  | 'loading'
  | 'playing'
  | 'ended'
  | 'failed';

/** `sim` tells a listener on `document` which world the event is from. */
export type WorldEvent<Type extends keyof WorldEvents> = CustomEvent<WorldEvents[Type]> & {
  sim: Simulation;
};

type WorldEventMap = { [Type in keyof WorldEvents as `nav-${Type}`]: WorldEvent<Type> };

export interface TagEvents {
  'nav-heading-change': { heading: number };
  'nav-position-change': Point;
  'nav-click': Point;
  'nav-edit': NavEditDetail;
  'nav-feed-status': { status: FeedStatus; message?: string };
  'nav-message': { data: string | ArrayBuffer };
  'nav-load': Level & { src: string };
  'nav-answer': { answer: number; right: boolean };
  'nav-error': NavErrorDetail;
}

type TagEventMap = { [Type in keyof TagEvents]: CustomEvent<TagEvents[Type]> };

export type NavEventMap = WorldEventMap & TagEventMap;

/** Sends a world's events to its tags and their documents. None bubbles, so each hears it once. */
export function relayEvents(sim: Simulation, listTags: () => Element[]): void {
  for (const type of WORLD_EVENTS) {
    sim.on(type, (detail) => {
      const tags = listTags();
      const documents = new Set(
        tags.filter((tag) => tag.isConnected).map((tag) => tag.ownerDocument),
      );
      for (const target of [...tags, ...documents]) {
        target.dispatchEvent(Object.assign(new CustomEvent(`nav-${type}`, { detail }), { sim }));
      }
    });
  }
}

export function fire<Type extends keyof TagEvents>(
  tag: Element,
  type: Type,
  detail: TagEvents[Type],
): void {
  tag.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

declare global {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- merges into the DOM's map
  interface GlobalEventHandlersEventMap extends NavEventMap {}
}
