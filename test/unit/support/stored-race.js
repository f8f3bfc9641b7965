/** The world in which the fixtures v3-race and v4-race were saved. It takes the core's exports. */
export function raceWorld({ Simulation, addZones, parseShapes }) {
  const shapes = (text) => parseShapes(text).shapes;
  const sim = new Simulation({ x: 50, y: 100, heading: 90 });
  sim.fleet[0].configure({ lives: 3 });
  sim.addCraft({ id: 'rival', x: 50, y: 300, heading: 90, player: true });
  sim.addObstacles([{ ...shapes('line 300,250 300,350')[0], id: 'door' }]);
  addZones(sim, shapes('circle 100,100 10'), { once: true, opens: 'door' });
  addZones(sim, shapes('circle 200,100 10'), { harmful: true });
  addZones(sim, shapes('line 400,0 400,450'), { finish: true });
  return sim;
}
