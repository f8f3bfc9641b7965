import assert from 'node:assert/strict';

/** Runs `use` in a new tab, and fails on a console error or a request that leaves `origin`. */
export async function withWatchedPage(browser, origin, use) {
  const page = await browser.newPage();
  const faults = [];
  page.setDefaultTimeout(30_000);
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error') faults.push(`${message.text()} ${message.location().url}`);
  });
  page.on('request', (request) => {
    const url = new URL(request.url());
    if (url.host && url.origin !== origin) faults.push(`requested ${url}`);
  });
  try {
    await use(page);
  } catch (error) {
    faults.unshift(error.message);
  } finally {
    await page.close();
  }
  assert.ok(!faults.length, faults.join('\n'));
}

/** Waits until `test` holds in the page. A time-out then says what was expected. */
export async function until(page, expectation, test, ...args) {
  await page.waitForFunction(test, { polling: 50 }, ...args).catch((cause) => {
    throw new Error(`expected ${expectation} (${cause.message})`, { cause });
  });
}
