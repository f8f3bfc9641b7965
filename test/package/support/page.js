import { useBrowser } from '../../pages/support.js';

/** The apps are development builds, because only those warn of mistakes. */
export const useChromium = () => useBrowser(['Lit is in dev mode.']);
