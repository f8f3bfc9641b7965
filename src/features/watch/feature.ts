import type { SimSocket } from '../../elements/nav-sim/nav-sim.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import { geographyOf } from '../earth/geography.js';
import { watchOf } from './watch.js';

import '../prompts/feature.js';
import '../traffic/news.js';

addWords({
  alarmLost: 'Alarm: the position is lost.',
  alarmDanger: 'Alarm: danger from {name}.',
  alarmDistress: 'Alarm: distress signal from {name}.',
  alarmsMore: '{alarm} And {count} more.',
  acknowledge: 'Acknowledge',
  allowSound: 'Turn on the alarm’s sound',
});

/** A world with a `unit-system` is a real one, so it has a chart's metres and keeps a watch. */
addOn<SimSocket>('nav-sim', (tag) => {
  const { world } = tag;
  const follow = () => {
    const watch = watchOf(world);
    const hasUnits = tag.unitSystem !== 'none';
    geographyOf(world).useChart(tag, hasUnits);
    if (hasUnits) watch.keepers.add(tag);
    else watch.keepers.delete(tag);
    watch.isSilent = tag.silent;
    watch.update();
    world.refresh();
  };
  return {
    acknowledge: () => watchOf(world).acknowledge(),
    join() {
      if (tag.unitSystem !== 'none' || tag.silent) follow();
    },
    settingChanged(name) {
      if (name === 'unitSystem' || name === 'silent') follow();
    },
  };
});
