// Completes `Simulation`, for a program or a page's own script.

import { ASTEROIDS } from '../features/asteroids/rules/asteroid-system.js';
import { createAsteroidGroup } from '../features/asteroids/rules/group.js';
import { GAME } from '../features/games/rules/game-rules.js';
import { offerSystem } from '../sim/model.js';
import { provideBackends } from './backends.js';
import './several-craft.js';
import './snapshots.js';

offerSystem(ASTEROIDS);
offerSystem(GAME);
provideBackends({ addAsteroids: createAsteroidGroup });
