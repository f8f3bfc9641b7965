import type { MapSocket } from '../../elements/nav-map/nav-map.js';
import { HANDLE_WORDS, handleStyles } from '../../elements/nav-map/tools/handles.js';
import { addOn } from '../../runtime/element/add-ons.js';
import { addWords } from '../../runtime/speech/language.js';
import { Lesson } from './lesson.js';
import { lessonStyles } from './lesson.styles.js';
import { LESSON_WORDS } from './words.js';

import './on-readout.js';

addWords({ ...LESSON_WORDS, ...HANDLE_WORDS });
addOn<MapSocket>('nav-map', (map) => new Lesson(map), handleStyles, lessonStyles);
