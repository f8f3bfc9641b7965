import type { Language } from '../../draw/frame.js';
import { addNews } from '../../runtime/element/add-news.js';
import { nameInFleet } from '../../runtime/speech/descriptions.js';
import { addWords } from '../../runtime/speech/language.js';
import { onShown } from '../../runtime/world/news.js';
import type { Finish } from '../../sim/types.js';

addWords({
  placed: '{name}: place {place}, {seconds} s',
  lost: '{name}: destroyed.',
});

export const describeFinish = (language: Language, name: string, { place, time }: Finish) =>
  language.word('placed', {
    name,
    place,
    seconds: language.number(time, 2),
  });

addNews((world) => {
  const { sim, announcer } = world;
  onShown(world, 'craft-state', ({ state }, craft) => {
    if (state === 'destroyed' && craft.lives !== undefined)
      announcer.say('lost', (language) =>
        language.word('lost', { name: nameInFleet(language, craft) }),
      );
  });
  sim.on('finish', ({ craftId, ...finish }) => {
    const craft = sim.craftById(craftId);
    if (craft)
      announcer.say(
        `finish ${craftId}`,
        (language) => `${describeFinish(language, nameInFleet(language, craft), finish)}.`,
      );
  });
});
