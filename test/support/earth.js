// The ellipsoid as geographiclib has it, which is what our own figures are judged by.
import geographiclib from 'geographiclib-geodesic';

const { WGS84 } = geographiclib.Geodesic;

export function placeFrom({ latitude, longitude }, bearing, distance) {
  const { lat2, lon2 } = WGS84.Direct(latitude, longitude, bearing, distance);
  return { latitude: lat2, longitude: lon2 };
}

export function sightBetween(from, to) {
  const { s12, azi1 } = WGS84.Inverse(from.latitude, from.longitude, to.latitude, to.longitude);
  return { distance: s12, bearing: (azi1 + 360) % 360 };
}
