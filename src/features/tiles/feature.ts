import { css, html } from 'lit';
import type { MapSocket, NavMap } from '../../elements/nav-map/nav-map.js';
import type { MapAddOn } from '../../elements/nav-map/socket.js';
import { addOn } from '../../runtime/element/add-ons.js';
import type { World } from '../../runtime/world/world.js';
import { geographyOf } from '../earth/geography.js';
import { Tiles } from './tiles.js';

const styles = css`
  .credit {
    position: absolute;
    right: 0;
    bottom: 0;
    padding: 0.1em 0.9em 0.15em 0.6em;
    background: var(--_background);
    color: var(--_muted);
    font-size: 0.85em;
    overflow-wrap: anywhere;
  }
`;

function showTiles(map: NavMap): MapAddOn {
  let isOnChart = false;
  const useChart = (world: World, isWanted: boolean) => {
    if (isWanted !== isOnChart) geographyOf(world).useChart(map, isWanted);
    isOnChart = isWanted;
  };
  return {
    isPassive: true,
    layers: { basemap: new Tiles(map).layer },
    join(world, onLeave) {
      useChart(world, !!map.tiles);
      onLeave(() => useChart(world, false));
    },
    settingChanged(name) {
      if (name === 'tiles' && map.world) useChart(map.world, !!map.tiles);
    },
    shell({ view }) {
      const { attribution, tiles } = map;
      if (!attribution || !tiles || !view.space.globe) return {};
      return { overlay: html`<small class="credit" part="attribution">${attribution}</small>` };
    },
  };
}

addOn<MapSocket>('nav-map', showTiles, styles);
