// A browser refuses a module to a page that is opened from disk, so there the one script takes the
// loader's place. It is written in, because the page's own scripts must come after it.
if (location.protocol === 'file:') document.write('<script src="../dist/navdeck.js"></script>');
