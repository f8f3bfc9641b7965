import { launchChromium } from '../../scripts/browsers/chromium.js';
import { startDemoServer } from './demo-server.js';

/** Starts the one browser and the one server that all page tests share. */
export default async function setUp({ provide }) {
  const browser = await launchChromium();
  const server = await startDemoServer();
  provide('browserEndpoint', browser.wsEndpoint());
  provide('demoServerUrl', server.url.href);
  // Each test file connects for itself, and this process need not hear of its pages.
  await browser.disconnect();
  return () => Promise.all([browser.close(), server.stop()]);
}
