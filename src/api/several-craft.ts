// What a world needs once it may have more than one craft.

import { approachesOf, soonestFirst } from '../features/traffic/rules/approaches.js';
import { TRAFFIC } from '../features/traffic/rules/traffic-system.js';
import { CROWD } from '../sim/craft/crowd.js';
import { addCraft } from '../sim/fleet-edits.js';
import { offerSystem } from '../sim/model.js';
import { provideBackends } from './backends.js';

offerSystem(CROWD);
offerSystem(TRAFFIC);
provideBackends({
  addCraft,
  approaches: ({ space, fleet }, body) => approachesOf(space, body, fleet).sort(soonestFirst),
});
