import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import type { Point } from '../../geometry/space.js';
import type { Contact, WorldEvents } from '../../sim/types.js';
import type { Announcer } from './announcer.js';
import {
  describeContact,
  describeDanger,
  describeFinish,
  describePlace,
  nameInFleet,
} from './descriptions.js';

/** Near contacts are common, so one is announced only after this many ms of silence. */
const CONTACT_GAP = 4000;

interface Audience {
  input: { readonly attended: boolean };
  scheduler: { readonly shown: boolean };
  playback: { recordingOf(craftId: string): { hasEnded: boolean } | undefined };
  roster: { shows(craftId: string): boolean };
}

type CraftEvent =
  | 'collision-start'
  | 'contact-enter'
  | 'waypoint'
  | 'stale'
  | 'arrive'
  | 'no-route'
  | 'danger'
  | 'zone-enter'
  | 'craft-state';

/** Puts the events that every world has into words. */
export function announceNews(sim: Simulation, announcer: Announcer, audience: Audience): void {
  /** Only a craft that an instrument shows is news, or a harbour would never fall silent. */
  const onShown = <Type extends CraftEvent>(
    type: Type,
    tell: (detail: WorldEvents[Type], craft: CraftHandle) => void,
  ) =>
    sim.on(type, (detail) => {
      const craft = audience.roster.shows(detail.craftId) && sim.craftById(detail.craftId);
      if (craft) tell(detail as WorldEvents[Type], craft);
    });
  // Asteroids that hit an untended craft are no news to someone reading the page.
  const matters = ({ obstacle }: Contact) =>
    obstacle.kind !== 'asteroid' || audience.input.attended;

  onShown('collision-start', (contact) => {
    if (!matters(contact)) return;
    announcer.say('collision', (language) => describeContact(language, 'collided', contact));
  });
  onShown('contact-enter', (contact, { craft }) => {
    const isQuiet = audience.scheduler.shown && announcer.silence >= CONTACT_GAP;
    if (!isQuiet || craft.colliding || !matters(contact)) return;
    announcer.say('contact', (language) => describeContact(language, 'near', contact), true);
  });
  onShown('waypoint', ({ waypoint, index, remaining }) => {
    const name = waypoint.label ?? index + 1;
    announcer.say('waypoint', (language) =>
      language.word(waypoint.secret ? 'reachedSecret' : 'reached', { name, remaining }),
    );
  });
  const sayPlace = (key: string) => (place: Point, craft: CraftHandle) => {
    // A secret waypoint's place is not told.
    if (!craft.view.craft.guidance) return;
    announcer.say('route', (language) =>
      language.word(key, { position: describePlace(language, sim, place) }),
    );
  };
  onShown('arrive', sayPlace('arrivedAt'));
  onShown('no-route', sayPlace('noRoute'));
  onShown('stale', (_, { id }) => {
    if (!audience.playback.recordingOf(id)?.hasEnded)
      announcer.say('stale', (language) => language.word('stale'));
  });
  onShown('danger', (approach) =>
    announcer.say('danger', (language) => describeDanger(language, approach)),
  );
  onShown('craft-state', ({ state }, craft) => {
    if (state === 'destroyed' && craft.lives !== undefined)
      announcer.say('lost', (language) =>
        language.word('lost', { name: nameInFleet(language, craft) }),
      );
  });
  onShown('zone-enter', ({ zone }, craft) => {
    const { zones, alarms } = craft.view;
    if (zone.secret || zone.label === undefined || alarms.some(({ shape }) => shape === zone))
      return;
    const key = zones.some(({ shape }) => shape === zone) ? 'entered' : 'pickedUp';
    announcer.say('zone', (language) => language.word(key, { name: String(zone.label) }));
  });
  sim.on('reset', () => announcer.stop());
  sim.on('finish', ({ craftId, ...finish }) => {
    const craft = sim.craftById(craftId);
    if (craft)
      announcer.say(
        `finish ${craftId}`,
        (language) => `${describeFinish(language, nameInFleet(language, craft), finish)}.`,
      );
  });
}
