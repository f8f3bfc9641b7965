import { action } from 'storybook/actions';
import { eventNames } from '../stories/support/manifest.js';

/** Sends the tags' events to the Actions panel. `document` hears each of them exactly once. */
export function logEvents() {
  for (const name of eventNames) {
    const log = action(name);
    document.addEventListener(name, (event) => event instanceof CustomEvent && log(event.detail));
  }
}
