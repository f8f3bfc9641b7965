import 'navdeck/radar-compass';

const compass = document.createElement('radar-compass');
compass.up = 'heading';
compass.addEventListener('nav-heading-change', ({ detail }) => detail.heading.toFixed());

// @ts-expect-error -- not a direction
compass.up = 'south';
// @ts-expect-error -- this tag was not imported
document.createElement('nav-map').camera = 'follow';
