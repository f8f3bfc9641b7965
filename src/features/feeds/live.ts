import type { CraftHandle } from '../../api/craft-handle.js';
import { batch } from '../../api/hosting.js';
import { onStop } from './host.js';
import type { FeedHost } from './host.js';
import { Plotter } from './plotter.js';
import type { Report } from './readers/fix.js';
import { OwnVessel } from './readers/own-vessel.js';
import { Traffic } from './readers/traffic.js';
import { forgetFixes } from './rules/fix-source.js';

/** The least ms between two plots of one's own craft, and between two of the traffic. */
const [OWN_PACE, TRAFFIC_PACE] = [15, 250];
/** However much arrives, plotting it takes about this share of the time at most. */
const MOST_LOAD = 0.2;

/** Two feeds of one craft, such as a position and a compass, tell of one vessel. */
const vessels = new WeakMap<CraftHandle, OwnVessel>();

/** Takes reports as they arrive, and plots them at a pace that no flood can raise. Gives the function that takes one. */
export function followLive(host: FeedHost): (report: Report) => void {
  const { clock, sim } = host.world;
  const [traffic, plotter] = [new Traffic(), new Plotter(host)];
  const timer = clock.timer(plot);
  let [restUntil, trafficDue, plotDue] = [0, 0, Infinity];
  let told: CraftHandle | undefined;

  const lifeNow = () => 1000 * (host.craft()?.settings.staleAfter || Infinity);

  function own(): OwnVessel {
    const craft = host.craft();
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
    if (host.signal.aborted) return;
    const [now, vessel] = [clock.now(), own()];
    vessel.review(now);
    const isTrafficDue = now >= trafficDue;
    let hasTraffic = !isTrafficDue;
    timer.clear();
    plotDue = Infinity;
    batch(sim, () => {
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
  host.world.playback.liveFeeds.add(host);
  onStop(host, () => host.world.playback.liveFeeds.delete(host));
  onStop(host, sim.on('reset', plotAnew));
  onStop(host, host.geography.follow(plotAnew));
  onStop(host, () => {
    timer.clear();
    host.geography.forget(plotter);
    batch(sim, () => plotter.clear());
    if (!told) return;
    vessels.delete(told);
    forgetFixes(told);
  });

  return (report) => {
    const { id } = report;
    const isOwn = id === undefined || id === host.craft()?.id;
    if (isOwn) {
      told = host.craft();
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
