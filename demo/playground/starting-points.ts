export const FIRST_VISIT = `<nav-sim x="140" y="220" heading="70" radar-range="150">
  <nav-obstacle label="Pier" rect="440,90 150,40"></nav-obstacle>
  <nav-obstacle label="Island" circle="300,310 60"></nav-obstacle>
  <nav-obstacle polyline="80,110 220,70 320,120"></nav-obstacle>
  <nav-waypoint label="Home" x="660" y="320"></nav-waypoint>
  <nav-map trail></nav-map>
  <radar-compass outlines></radar-compass>
  <collision-readout fields="heading speed distance"></collision-readout>
</nav-sim>
`;

export const STARTING_POINTS: Record<string, string> = {
  'An empty world': `<nav-sim>
  <nav-map></nav-map>
</nav-sim>
`,
  'A small harbour': FIRST_VISIT,
  'A key and a door': `<nav-sim theme="phosphor" handling="walk" max-speed="160">
  <nav-craft x="80" y="380" lives="3"></nav-craft>
  <nav-obstacle line="620,0 620,180"></nav-obstacle>
  <nav-obstacle id="door" line="620,180 620,270"></nav-obstacle>
  <nav-obstacle line="620,270 620,450"></nav-obstacle>
  <nav-zone label="Key" circle="80,60 14" once opens="door"></nav-zone>
  <nav-zone label="Lava" rect="280,120 120,210" harmful></nav-zone>
  <nav-zone rect="720,185 60,80" finish></nav-zone>
  <nav-map></nav-map>
</nav-sim>
`,
  'Crossing traffic': `<nav-sim cpa-limit="40" radar-range="300" max-speed="40">
  <nav-craft x="400" y="400"></nav-craft>
  <nav-craft label="Ferry" x="60" y="220" heading="90" speed="14" handling="drift"></nav-craft>
  <nav-waypoint label="Berth" x="400" y="50"></nav-waypoint>
  <nav-map></nav-map>
  <radar-compass></radar-compass>
  <collision-readout fields="course cpa tcpa"></collision-readout>
</nav-sim>
`,
  'A geometry lesson': `<nav-sim theme="paper" width="480" height="270" x="200" y="70">
  <nav-obstacle line="80,220 410,170"></nav-obstacle>
  <nav-map explain steps="distance"></nav-map>
</nav-sim>
`,
  Asteroids: `<nav-sim>
  <nav-obstacle circle="200,225 40"></nav-obstacle>
  <nav-obstacle circle="600,225 40"></nav-obstacle>
  <asteroid-field game></asteroid-field>
</nav-sim>
`,
};
