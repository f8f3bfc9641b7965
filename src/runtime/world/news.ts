import type { CraftHandle } from '../../api/craft-handle.js';
import type { Simulation } from '../../api/simulation.js';
import type { Contact, WorldEvents } from '../../sim/types.js';
import type { Announcer } from '../speech/announcer.js';
import { describeContact } from '../speech/descriptions.js';
import type { Playback } from './playback.js';
import type { Roster } from './roster.js';

/** Near contacts are common, so one is announced only after this many ms of silence. */
const CONTACT_GAP = 4000;

type CraftEvent = {
  [Type in keyof WorldEvents]: WorldEvents[Type] extends { craftId: string } ? Type : never;
}[keyof WorldEvents];

/** What news needs of a world. */
interface Audience {
  readonly sim: Simulation;
  readonly announcer: Announcer;
  readonly input: { readonly attended: boolean };
  readonly scheduler: { readonly shown: boolean };
  readonly playback: Playback;
  readonly roster: Roster;
}

/** Only a craft that an instrument shows is news, or a harbour would never fall silent. */
export function onShown<Type extends CraftEvent>(
  { sim, roster }: Audience,
  type: Type,
  tell: (detail: WorldEvents[Type], craft: CraftHandle) => void,
): void {
  sim.on(type, (detail) => {
    const craft = roster.shows(detail.craftId) && sim.craftById(detail.craftId);
    if (craft) tell(detail as WorldEvents[Type], craft);
  });
}

/** Puts the events that every world has into words. */
export function announceNews(world: Audience): void {
  const { sim, announcer, input, scheduler, playback } = world;
  // Asteroids that hit an untended craft are no news to someone reading the page.
  const matters = ({ obstacle }: Contact) => obstacle.kind !== 'asteroid' || input.attended;

  onShown(world, 'collision-start', (contact) => {
    if (!matters(contact)) return;
    announcer.say('collision', (language) => describeContact(language, 'collided', contact));
  });
  onShown(world, 'contact-enter', (contact, { craft }) => {
    const isQuiet = scheduler.shown && announcer.silence >= CONTACT_GAP;
    if (!isQuiet || craft.colliding || !matters(contact)) return;
    announcer.say('contact', (language) => describeContact(language, 'near', contact), true);
  });
  onShown(world, 'stale', (_, { id }) => {
    if (!playback.recordingOf(id)?.hasEnded)
      announcer.say('stale', (language) => language.word('stale'));
  });
  sim.on('reset', () => announcer.stop());
}
