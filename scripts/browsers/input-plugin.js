/** Carries the commands of test/browser/support/input.js to the browser that runs the test. */
export const inputPlugin = {
  name: 'navdeck-input',
  async executeCommand({ command, payload, session }) {
    if (command !== 'navdeck-input') return undefined;
    await session.browser.runCommand(session.id, payload.name, payload.args);
    // The runner takes an empty result to mean that no plugin knew the command.
    return true;
  },
};
