// What instruments say of zones, and the notice of an alarm.

import type { Language } from '../../draw/frame.js';
import { addNews } from '../../runtime/element/add-news.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { InstrumentSocket } from '../../runtime/element/instrument.js';
import { addWords } from '../../runtime/speech/language.js';
import { onShown } from '../../runtime/world/news.js';
import type { ZoneView } from './rules/zone.js';

addWords({
  zone: 'the zone',
  alarmInside: 'Alarm: inside {name}.',
  alarmOutside: 'Alarm: outside {name}.',
  entered: 'Entered {name}.',
  pickedUp: 'Picked up: {name}.',
});

export function describeAlarm(language: Language, { alarm, shape }: ZoneView): string {
  const name = (shape.secret ? undefined : shape.label) ?? language.word('zone');
  return language.word(alarm === 'inside' ? 'alarmInside' : 'alarmOutside', { name });
}

addNews((world) =>
  onShown(world, 'zone-enter', ({ zone }, craft) => {
    const { zones, alarms } = craft.view;
    if (zone.secret || zone.label === undefined || alarms.some(({ shape }) => shape === zone))
      return;
    const key = zones.some(({ shape }) => shape === zone) ? 'entered' : 'pickedUp';
    world.announcer.say('zone', (language) => language.word(key, { name: String(zone.label) }));
  }),
);

addOn<InstrumentSocket>('instrument', (instrument) => {
  let said: string | undefined;
  return {
    notice(craft) {
      const { world, language } = instrument;
      if (!world) return undefined;
      const [alarm] = craft.view.alarms.filter(() => world.roster.speakerFor(craft) === instrument);
      const text = alarm && describeAlarm(language, alarm);
      // Said here, because a craft may be on the wrong side from the start, with no event to tell of it.
      if (text && text !== said) queueMicrotask(() => world.announcer.say('alarm', () => text));
      said = text;
      const isInPrompt = world.hasAlarm && world.roster.lead === instrument;
      return text && !isInPrompt ? { text, kind: 'alarm' } : undefined;
    },
  };
});
