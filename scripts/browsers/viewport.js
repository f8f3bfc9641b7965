/** The size of the page in every browser, in CSS pixels. */
export const VIEWPORT = { width: 1280, height: 960 };
