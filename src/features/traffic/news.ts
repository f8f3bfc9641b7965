import type { Language } from '../../draw/frame.js';
import { hasUnits, spoken, timeIn } from '../../draw/units.js';
import { addNews } from '../../runtime/element/add-news.js';
import { describeDistance, nameOf } from '../../runtime/speech/descriptions.js';
import { addWords } from '../../runtime/speech/language.js';
import { onShown } from '../../runtime/world/news.js';
import type { Approach } from '../../sim/types.js';

addWords({
  dangerAhead: 'Danger: {name} will pass {distance} away in {seconds} s.',
  dangerIn: 'Danger: {name} will pass {distance} away in {time}.',
  distress: 'Distress: {name}',
});

function describeDanger(language: Language, { obstacle, cpa, tcpa }: Approach): string {
  const values = { name: nameOf(language, obstacle), distance: describeDistance(language, cpa) };
  return hasUnits(language)
    ? language.word('dangerIn', { ...values, time: spoken(language, timeIn(language, tcpa)) })
    : language.word('dangerAhead', { ...values, seconds: tcpa });
}

addNews((world) =>
  onShown(world, 'danger', (approach) =>
    world.announcer.say('danger', (language) => describeDanger(language, approach)),
  ),
);
