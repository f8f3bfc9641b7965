import { installFakeClock } from '../../support/fake-clock.js';
import { afterTest, frames } from './page.js';

/**
 * Stops the page's clock and timeouts until the test ends, so that a busy machine changes nothing.
 * Gives the function that lets some ms pass and has them painted. `until` cannot time out meanwhile.
 */
export function takeOverTime() {
  const clock = installFakeClock();
  afterTest(clock.uninstall);
  return async (ms, { isPainted = true } = {}) => {
    await clock.pass(ms);
    if (isPainted) await frames();
  };
}
