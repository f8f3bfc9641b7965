import { expect } from 'chai';
import {
  cleanUpAfterEach,
  expectNear,
  frames,
  inside,
  listen,
  mount,
  paintedTexts,
  part,
  silenceWarnings,
  sleep,
  spy,
  until,
} from './support/page.js';

cleanUpAfterEach();

const svg = (body, box = '0 0 1000 500') =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${body}</svg>`;
const islet = (longitude, latitude) =>
  JSON.stringify({
    type: 'Polygon',
    coordinates: [
      [
        [0, 0],
        [0.01, 0],
        [0.01, 0.01],
        [0, 0.01],
        [0, 0],
      ].map(([x, y]) => [longitude + x, latitude + y]),
    ],
  });
const ROCK = svg(
  '<rect id="rock" x="300" y="150" width="400" height="200"/><circle id="post" cx="50" cy="50" r="10"/>',
);

/** Answers requests from a table by file name. An entry may be a function, to delay or stream. */
function serve(files) {
  return spy(window, 'fetch', async (url) => {
    const file = files[new URL(url).pathname.split('/').at(-1)];
    if (file === undefined) return new Response('', { status: 404, statusText: 'Not Found' });
    return typeof file === 'function' ? file() : new Response(file);
  });
}

describe('nav-obstacle src', () => {
  it('sizes the world, starts the craft in the open, and then fires nav-load', async () => {
    const loads = listen(document, 'nav-load');
    const $ = await mount(
      '<nav-map><nav-obstacle src="/demo/floor-plan.svg"></nav-obstacle></nav-map>',
    );
    await until(() => loads.length);
    const { sim } = $('nav-map');
    expect(sim.settings).to.include({ width: 1000, height: 640 });
    expect(sim.solidAt(650, 200).label).to.equal('Table');
    expect(sim.nearest(sim.craft.x, sim.craft.y).distance).to.be.above(15);
    $('nav-obstacle').remove();
    await until(() => sim.settings.width === 800);
  });

  it('leaves a stated size and start alone, and follows select, exclude and as', async () => {
    serve({ 'a.txt': ROCK });
    const loads = listen(document, 'nav-load');
    const $ = await mount(
      '<nav-sim width="900" height="400" x="9" y="300"><nav-obstacle src="a.txt" exclude="rock"></nav-obstacle></nav-sim>',
    );
    const { sim } = $('nav-sim');
    await until(() => loads.length);
    expect([sim.settings.width, sim.craft.x, sim.solidAt(500, 250)]).to.eql([900, 9, null]);
    Object.assign($('nav-obstacle'), { exclude: null, select: 'rock', as: 'free' });
    await until(() => loads.length === 2);
    expectNear(sim.craft, 305, 300, 1e-3);
  });

  for (const [file, cause] of [
    [undefined, /404/],
    [ROCK.slice(0, 100), /line 1/],
    ['<html></html>', /HTML page/],
    [() => Promise.reject(new TypeError('offline')), /offline/],
  ]) {
    it(`keeps the shapes before, and shows the cause, after ${cause}`, async () => {
      silenceWarnings();
      serve({ 'good.svg': ROCK, 'bad.svg': file });
      const [loads, errors] = ['nav-load', 'nav-error'].map((type) => listen(document, type));
      const $ = await mount('<nav-map><nav-obstacle src="good.svg"></nav-obstacle></nav-map>');
      await until(() => loads.length);
      $('nav-obstacle').src = 'bad.svg';
      await until(() => errors.length && part($('nav-map'), 'notice'));
      expect(errors[0].message).to.match(cause);
      expect(part($('nav-map'), 'notice').textContent).to.match(cause);
      expect($('nav-map').sim.solidAt(500, 250).id).to.equal('rock');
      $('nav-obstacle').src = 'good.svg';
      await until(() => loads.length === 2 && !part($('nav-map'), 'notice'));
    });
  }

  it('shows progress, and lets the last src win', async () => {
    let slow;
    const stream = new ReadableStream({ start: (controller) => (slow = controller) });
    const bytes = new TextEncoder().encode(ROCK);
    serve({
      'slow.svg': () => new Response(stream, { headers: { 'content-length': bytes.length } }),
      'quick.svg': svg('<circle r="5"/>', '0 0 70 70'),
    });
    const loads = listen(document, 'nav-load');
    const $ = await mount('<nav-map><nav-obstacle src="slow.svg"></nav-obstacle></nav-map>');
    slow.enqueue(bytes.slice(0, 80));
    await until(() => inside($('nav-map'), 'progress')?.value > 0.3);
    $('nav-obstacle').src = 'quick.svg';
    await until(() => loads.length);
    slow.enqueue(bytes.slice(80));
    slow.close();
    await frames(10);
    expect([
      loads.map(({ src }) => src),
      $('nav-map').sim.settings.width,
      part($('nav-map'), 'progress'),
    ]).to.eql([['quick.svg'], 70, null]);
  });

  for (const [name, headers] of [
    ['says so', { 'content-encoding': 'gzip', 'content-length': 100 }],
    ['comes from an origin that hides that', { 'content-length': 40 }],
  ]) {
    it(`shows no share of a gzipped download that ${name}`, async () => {
      let slow;
      const stream = new ReadableStream({ start: (controller) => (slow = controller) });
      serve({ 'a.svg': () => new Response(stream, { headers }) });
      const $ = await mount('<nav-map><nav-obstacle src="a.svg"></nav-obstacle></nav-map>');
      slow.enqueue(new TextEncoder().encode(ROCK).slice(0, 80));
      const bar = await until(() => inside($('nav-map'), 'progress'));
      await frames(6);
      expect(bar.value).to.equal(0);
    });
  }

  it('lines up several charts in the first one’s metres, whichever arrives first', async () => {
    serve({
      'east.json': async () => (await sleep(150), new Response(islet(10.02, 50))),
      'west.json': islet(10, 50),
    });
    const loads = listen(document, 'nav-load');
    const $ = await mount(
      '<nav-map><nav-obstacle src="east.json" label="East"></nav-obstacle><nav-obstacle src="west.json" label="West"></nav-obstacle></nav-map>',
    );
    await until(() => loads.length === 2);
    const { sim, projection } = $('nav-obstacle');
    const labelAt = (longitude) =>
      sim.solidAt(...Object.values(projection.toWorld(longitude, 50.005)))?.label;
    expect([10.005, 10.015, 10.025].map(labelAt)).to.eql(['West', undefined, 'East']);
    expect(sim.settings.left).to.be.closeTo(-1434 - 0.05 * 1112, 2);
    expect((await paintedTexts($('nav-map'))).map(({ text }) => text)).to.contain('200 m');
  });

  it('leaves room to sail round an island', async () => {
    serve({ 'isle.json': islet(10, 50) });
    const loads = listen(document, 'nav-load');
    const $ = await mount('<nav-map><nav-obstacle src="isle.json"></nav-obstacle></nav-map>');
    await until(() => loads.length);
    const { sim } = $('nav-map');
    sim.setPose({ x: -20, y: -20 });
    for (const [dx, dy] of [
      [760, 0],
      [0, 1150],
      [-760, 0],
    ])
      sim.moveBy(dx, dy);
    expectNear(sim.craft, -20, 1130, 1e-3);
  });

  it('keeps the origin while the chart is of the same place', async () => {
    const chart = (...islets) => `{"type":"GeometryCollection","geometries":[${islets}]}`;
    serve({
      'a.json': chart(islet(10, 50)),
      'b.json': chart(islet(10, 50), islet(9.98, 50.02)),
      'c.json': chart(islet(-70, 40)),
    });
    const loads = listen(document, 'nav-load');
    const $ = await mount(
      '<nav-sim handling="external"><nav-obstacle src="a.json"></nav-obstacle></nav-sim>',
    );
    const { sim } = $('nav-sim');
    await until(() => loads.length);
    sim.setPose({ x: -44, y: 500 });
    $('nav-obstacle').src = 'b.json';
    await until(() => loads.length === 2);
    expect(sim.nearest(sim.craft.x, sim.craft.y).distance).to.be.closeTo(44, 1e-6);
    $('nav-obstacle').src = 'c.json';
    await until(() => loads.length === 3);
    expect(loads[2].bounds.x).to.be.closeTo(0, 1e-6);
  });

  it('finds a map’s links beside its final address, or through loadFile', async () => {
    const map = `<map width="9" height="9" tilewidth="9" tileheight="9">
      <objectgroup><object template="wall #2.tx"/></objectgroup></map>`;
    const template = (width) => `<template><object width="${width}" height="5"/></template>`;
    const moved = () =>
      Object.defineProperty(new Response(map), 'url', { value: `${location.origin}/v2/a.tmx` });
    const asked = [];
    spy(window, 'fetch', async (url) => {
      asked.push(url.pathname);
      return url.pathname.endsWith('.tmx') ? moved() : new Response(template(5));
    });
    const loads = listen(document, 'nav-load');
    const $ = await mount('<nav-map><nav-obstacle src="/a.tmx"></nav-obstacle></nav-map>');
    await until(() => loads.length);
    Object.assign($('nav-obstacle'), { loadFile: async () => template(7), src: '/b.tmx' });
    await until(() => loads.length === 2);
    expect(asked).to.eql(['/a.tmx', '/v2/wall%20%232.tx', '/b.tmx']);
    expect(loads.map(({ shapes }) => shapes[0].rings[0][2])).to.eql([5, 7]);
  });

  it('starts at a stated place that only the file makes room for', async () => {
    serve({
      'a.svg': async () => (
        await sleep(100),
        new Response(svg('<circle r="5"/>', '0 0 1280 1280'))
      ),
    });
    const loads = listen(document, 'nav-load');
    const $ = await mount(
      '<nav-sim x="352" y="1216"><nav-map><nav-obstacle src="a.svg"></nav-obstacle></nav-map></nav-sim>',
    );
    await until(() => loads.length);
    expectNear($('nav-sim').sim.craft, 352, 1216);
  });

  it('lines up charts that stand behind a file that never answers', async () => {
    serve({
      never: () => new Promise(() => {}),
      'a.json': islet(10, 50),
      'b.json': islet(10.02, 50),
    });
    const loads = listen(document, 'nav-load');
    await mount(
      ['never', 'a.json', 'b.json']
        .map((src) => `<nav-obstacle src="${src}"></nav-obstacle>`)
        .join(''),
    );
    await until(() => loads.length === 2);
    expect(loads[0].projection.toWorld(10, 50)).to.eql(loads[1].projection.toWorld(10, 50));
  });

  it('fetches only beside the map, and lets nothing in a file reach the page', async () => {
    silenceWarnings();
    const requests = serve({
      'map.tmx': `<map orientation="orthogonal" width="9" height="9" tilewidth="9" tileheight="9"><objectgroup>
        <object template="near.tx" x="1" y="1"/><object template="//example.invalid/far.tx"/><object template="\\\\example.invalid\\far.tx"/></objectgroup></map>`,
      'near.tx': '<template><object name="Crate" width="5" height="5"/></template>',
      'b.svg': svg(
        '<script>window.ran = 1</script><style>body { display: none }</style><image href="x.png"/><rect id="leak" width="1" height="1" onload="window.ran = 1"/>',
      ),
    });
    const loads = listen(document, 'nav-load');
    const $ = await mount(
      '<nav-obstacle src="maps/map.tmx"></nav-obstacle><nav-obstacle src="b.svg"></nav-obstacle>',
    );
    await until(() => loads.length === 2);
    expect($('nav-obstacle').sim.solidAt(3, 3).label).to.equal('Crate');
    expect(requests.map(([url]) => String(url).replace(location.origin, '')).sort()).to.eql([
      '/b.svg',
      '/maps/map.tmx',
      '/maps/near.tx',
    ]);
    expect([
      window.ran,
      document.getElementById('leak'),
      getComputedStyle(document.body).display,
    ]).to.eql([undefined, null, 'block']);
  });

  it('is not fetched again, and the craft stays, when the tag is moved', async () => {
    const requests = serve({ 'a.svg': ROCK });
    const loads = listen(document, 'nav-load');
    const $ = await mount('<nav-sim><nav-obstacle src="a.svg"></nav-obstacle></nav-sim>');
    await until(() => loads.length);
    $('nav-sim').sim.setPose({ x: 900, y: 20 });
    $.box.append($('nav-sim'));
    await frames();
    expect([requests.length, $('nav-sim').sim.craft.x]).to.eql([1, 900]);
  });
});

describe('a file with two routes', () => {
  it('gives the waypoints of the first, and an error that names the other', async () => {
    silenceWarnings();
    const route = (name, lat) =>
      `<rte><name>${name}</name><rtept lat="${lat}" lon="4"><name>${name} 1</name></rtept></rte>`;
    serve({ 'two.gpx': `<gpx>${route('Out', 52)}${route('Home', 53)}</gpx>` });
    const errors = [];
    const $ = await mount('<nav-sim><nav-waypoint></nav-waypoint></nav-sim>');
    $.box.addEventListener('nav-error', ({ detail }) => errors.push(detail.message));
    $('nav-waypoint').src = 'two.gpx';
    await until(() => errors.length);
    expect(errors[0]).to.contain('not route "Home"');
    expect($('nav-sim').sim.waypoints.map(({ label }) => label)).to.eql(['Out 1']);
  });
});
