import type { Contact, Simulation } from '../../sim/index.js';
import type { Announcer } from './announcer.js';
import { describeContact } from './descriptions.js';

/** Near contacts are common, so one is announced only after this many ms of silence. */
const CONTACT_GAP = 4000;

interface Audience {
  input: { readonly attended: boolean };
  scheduler: { readonly shown: boolean };
}

/** Puts the events that every world has into words. */
export function announceNews(sim: Simulation, announcer: Announcer, audience: Audience): void {
  // Asteroids that hit an untended craft are no news to someone reading the page.
  const matters = ({ obstacle }: Contact) =>
    obstacle.kind !== 'asteroid' || audience.input.attended;

  sim.on('collision-start', (contact) => {
    if (!matters(contact)) return;
    announcer.say('collision', (language) => describeContact(language, 'collided', contact));
  });
  sim.on('contact-enter', (contact) => {
    const isQuiet = audience.scheduler.shown && announcer.silence >= CONTACT_GAP;
    if (!isQuiet || sim.craft.colliding || !matters(contact)) return;
    announcer.say('contact', (language) => describeContact(language, 'near', contact), true);
  });
  sim.on('waypoint', ({ waypoint, index, remaining }) => {
    const name = waypoint.label ?? index + 1;
    announcer.say('waypoint', (language) =>
      language.word(waypoint.secret ? 'reachedSecret' : 'reached', { name, remaining }),
    );
  });
  sim.on('stale', () => announcer.say('stale', (language) => language.word('stale')));
}
