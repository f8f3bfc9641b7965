import 'navdeck/solid';

export const right = (
  <nav-sim
    class="wide"
    seed="random"
    max-speed={200}
    on:nav-waypoint={({ detail }) => detail.index.toFixed()}
  >
    <radar-compass flash up="heading" />
  </nav-sim>
);

export const wrong = [
  // @ts-expect-error -- not a number
  <nav-sim max-speed="fast" />,
  // @ts-expect-error -- this event has no heading
  <nav-map on:nav-position-change={({ detail }) => detail.heading} />,
];
