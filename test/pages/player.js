/* global navdeck */

/**
 * Runs in the page. It lets some frames pass, and gives the game's status with the controls that a
 * fair player would now hold. One that is `reckless` makes for harm, and never fires.
 */
export async function passAndDecide(frames, reckless) {
  for (let frame = 0; frame < frames; frame++) {
    await window.fakeClock.pass(50);
    await window.fakeClock.frame();
  }
  const { sim, game } = document.querySelector('nav-sim');
  const { findRoute } = await navdeck.load('routes');
  const { craft, view, settings, waypoints } = sim;
  const answer = (...held) => ({ status: game.status, held: held.filter(Boolean) });
  if (!view.activity.running || craft.state === 'destroyed') return answer();

  const shortest = (gap, loop) => (loop ? gap - loop * Math.round(gap / loop) : gap);
  const offsetOf = ({ x, y }) => ({
    x: shortest(x - craft.x, view.space.loopX),
    y: shortest(y - craft.y, view.space.loopY),
  });
  const size = ({ x, y }) => Math.hypot(x, y);
  const bearingOf = ({ x, y }) => (Math.atan2(x, -y) * 180) / Math.PI;
  const errorOf = (bearing) => shortest(bearing - craft.heading, 360);
  const turnTo = (bearing) => {
    const error = errorOf(bearing);
    return Math.abs(error) > settings.turnRate / 36 && (error > 0 ? 'right' : 'left');
  };
  const middleOf = ({
    walls: [
      {
        lines: [line],
      },
    ],
  }) => {
    const mean = (from) =>
      line.filter((_, i) => i % 2 === from).reduce((a, b) => a + b) / (line.length / 2);
    return { x: mean(0), y: mean(1) };
  };
  function travelTo(goal) {
    const route = [2.5, 1.1]
      .map((room) => findRoute(sim, craft, goal, { radius: room * settings.radius }))
      .find(Boolean);
    const places = route?.points.flatMap((x, i, all) => (i % 2 ? [] : { x, y: all[i + 1] })) ?? [];
    const way = offsetOf(places.find((place) => size(offsetOf(place)) > 14) ?? goal);
    if (sim.handling === 'tank')
      return answer(turnTo(bearingOf(way)), Math.abs(errorOf(bearingOf(way))) < 12 && 'ahead');
    const pace = 70 / size(way);
    const change = { x: way.x * pace - craft.vx, y: way.y * pace - craft.vy };
    if (size(change) < 20) return answer();
    return answer(turnTo(bearingOf(change)), Math.abs(errorOf(bearingOf(change))) < 25 && 'ahead');
  }

  const targets = [
    ...view.asteroids,
    ...view.fleet.filter((each) => each.harmful && each.state !== 'destroyed'),
  ].sort((a, b) => size(offsetOf(a)) - size(offsetOf(b)));
  if (reckless)
    return targets.length
      ? travelTo(targets[0])
      : answer('ahead', craft.colliding && !craft.speed && 'left');

  const key = view.zones.find(({ opens }) => opens);
  const finish = view.zones.find(({ finish }) => finish);
  const waypoint = waypoints.find(({ reached }) => !reached);
  const inSight = targets.find((target) => {
    const way = offsetOf(target);
    const first = sim.cast(craft.x, craft.y, bearingOf(way), finish ? 200 : 270);
    return ['craft', 'asteroid'].includes(first?.obstacle.kind);
  });
  if (inSight) {
    const { x, y } = offsetOf(inSight);
    const seconds = Math.hypot(x, y) / 480;
    return answer(
      turnTo(bearingOf({ x: x + inSight.vx * seconds, y: y + inSight.vy * seconds })),
      'fire',
    );
  }
  if (waypoint) {
    const isThere = size(offsetOf(waypoint)) < waypoint.radius - 5;
    return isThere ? answer(turnTo(waypoint.heading)) : travelTo(waypoint);
  }
  if (finish) return travelTo(middleOf(key ?? finish));
  return targets.length && !view.asteroids.length ? travelTo(targets[0]) : answer();
}
