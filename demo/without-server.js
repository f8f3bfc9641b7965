/** A copy or a static site has no server for a feed, which then plays its `data-recording` instead. */
export const withoutServer = (markup) =>
  markup.replace(/src="ws:[^"]*"\s+data-recording="([^"]+)"/g, 'src="$1" loop');
