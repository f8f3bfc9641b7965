import type { Report } from '../feeds/fix.js';
import { OwnVessel } from '../feeds/own-vessel.js';
import { Traffic } from '../feeds/traffic.js';
import { forgetFixes, inOneGo } from '../sim/index.js';
import type { CraftHandle } from '../sim/index.js';
import { Plotter } from './plotter.js';
import { onStop } from './station.js';
import type { Station } from './station.js';

/** The least ms between two plots of one's own craft, and between two of the traffic. */
const [OWN_PACE, TRAFFIC_PACE] = [15, 250];
/** However much arrives, plotting it takes about this share of the time at most. */
const MOST_LOAD = 0.2;

/** Two feeds of one craft, such as a position and a compass, tell of one vessel. */
const vessels = new WeakMap<CraftHandle, OwnVessel>();

/** Takes reports as they arrive, and plots them at a pace that no flood can raise. Gives the function that takes one. */
export function followLive(station: Station): (report: Report) => void {
  const { clock, sim } = station.world;
  const [traffic, plotter] = [new Traffic(), new Plotter(station)];
  const timer = clock.timer(plot);
  let [restUntil, trafficDue, plotDue] = [0, 0, Infinity];
  let told: CraftHandle | undefined;

  const lifeNow = () => 1000 * (station.craft()?.settings.staleAfter || Infinity);

  function own(): OwnVessel {
    const craft = station.craft();
    const vessel = (craft && vessels.get(craft)) ?? new OwnVessel();
    if (craft) vessels.set(craft, vessel);
    vessel.life = lifeNow();
    return vessel;
  }

  function plotBy(time: number): void {
    if (time >= plotDue) return;
    plotDue = time;
    // In a hidden tab a timer may be a minute late, and an alarm must not wait for one.
    if (time <= clock.now()) queueMicrotask(plot);
    else timer.setAt(time);
  }

  function plot(): void {
    if (station.signal.aborted) return;
    const [now, vessel] = [clock.now(), own()];
    vessel.review(now);
    const isTrafficDue = now >= trafficDue;
    let hasTraffic = !isTrafficDue;
    timer.clear();
    plotDue = Infinity;
    inOneGo(sim, () => {
      plotter.plotOwn(vessel, now, { life: lifeNow(), isRecorded: false });
      if (isTrafficDue) hasTraffic = plotter.plotTraffic(traffic, vessel.place, now);
    });
    const rest = (clock.now() - now) / MOST_LOAD;
    restUntil = now + Math.max(OWN_PACE, Math.min(rest, TRAFFIC_PACE));
    if (isTrafficDue) trafficDue = now + Math.max(TRAFFIC_PACE, rest);
    // What has been heard lately has yet to grow old.
    if (hasTraffic || now - vessel.heardAt < 10_000) plotBy(trafficDue);
    plotBy(Math.max(vessel.reviewAt, restUntil));
  }

  const plotAnew = () => {
    const vessel = own();
    vessel.news.place = vessel.isLocated;
    plotter.clear();
    plotBy(clock.now());
  };
  station.world.playback.liveFeeds.add(station);
  onStop(station, () => station.world.playback.liveFeeds.delete(station));
  onStop(station, sim.on('reset', plotAnew));
  onStop(station, station.geography.follow(plotAnew));
  onStop(station, () => {
    timer.clear();
    station.geography.forget(plotter);
    inOneGo(sim, () => plotter.clear());
    if (!told) return;
    vessels.delete(told);
    forgetFixes(told);
  });

  return (report) => {
    const { id } = report;
    const isOwn = id === undefined || id === station.craft()?.id;
    if (isOwn) {
      told = station.craft();
      own().take(report, clock.now());
    } else traffic.take(id, report, clock.now());
    const due = isOwn ? restUntil : Math.max(restUntil, trafficDue);
    // A timer that is overdue has been held back, so it is not waited for.
    if (timer.pending && plotDue < clock.now()) {
      timer.clear();
      plotDue = Infinity;
    }
    plotBy(due);
  };
}
