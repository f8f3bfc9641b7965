import type { CraftHandle } from '../../api/craft-handle.js';
import type { Point } from '../../geometry/space.js';
import { addNews } from '../../runtime/element/add-news.js';
import { describePlace } from '../../runtime/speech/descriptions.js';
import { addWords } from '../../runtime/speech/language.js';
import { onShown } from '../../runtime/world/news.js';

addWords({
  reached: 'Reached waypoint {name}. {remaining} left.',
  reachedSecret: 'Reached a waypoint. {remaining} left.',
  arrivedAt: 'Arrived at {position}.',
  noRoute: 'There is no way to {position}.',
  waitingAt: 'Waiting for the way to clear, at {position}.',
});

addNews((world) => {
  const { sim, announcer } = world;
  onShown(world, 'waypoint', ({ waypoint, index, remaining }) => {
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
  onShown(world, 'arrive', sayPlace('arrivedAt'));
  onShown(world, 'no-route', sayPlace('noRoute'));
  onShown(world, 'wait', sayPlace('waitingAt'));
});
