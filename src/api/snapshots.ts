import { load, save } from '../sim/snapshot/snapshot.js';
import { provideBackends } from './backends.js';
provideBackends({ snapshot: save, restore: load });
