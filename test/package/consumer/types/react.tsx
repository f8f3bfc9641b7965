import 'navdeck/jsx';
import type { NavMap, NavSim } from 'navdeck';
import { createRef } from 'react';

export const right = [
  <nav-sim ref={createRef<NavSim>()} key="a" maxSpeed="200" turn-rate={90} x={undefined} />,
  <nav-map className="wide" style={{ width: 300 }} trail words={{ name: 'Karte' }} for="world" />,
  <radar-compass muted flash="false" onClick={({ currentTarget }) => currentTarget.up} />,
  <nav-sim seed="random" theme="paper" y-axis="up" />,
  <nav-obstacle color="teal" onnav-load={({ detail }) => detail.shapes.length} />,
  <nav-craft id="ferry" key-set="wasd" sensors="-45 0 45" speed={20} />,
  <nav-zone once opens="door" onnav-load={({ detail }) => detail.shapes.length} />,
  <nav-mark polyline="0,0 9,9" thickness="2" />,
  <nav-controls time-limit={30} onnav-finish={({ detail }) => detail.place.toFixed()} />,
];

export const wrong = [
  // @ts-expect-error -- not a kind of edge
  <nav-sim edges="bounce" />,
  // @ts-expect-error -- not a number
  <nav-sim max-speed="fast" />,
  // @ts-expect-error -- neither a number nor `random`
  <nav-sim seed="lucky" />,
  // @ts-expect-error -- only a seed can be random
  <nav-sim heading="random" />,
  // @ts-expect-error -- not a theme
  <nav-map theme="sepia" />,
  // @ts-expect-error -- another tag's setting
  <nav-map flash />,
  // @ts-expect-error -- read-only
  <nav-map sim={null} />,
  // @ts-expect-error -- a craft's handle is read-only
  <nav-craft craft={undefined} />,
  // @ts-expect-error -- not a set of keys
  <nav-craft key-set="ijkl" />,
  // @ts-expect-error -- a mark is only drawn
  <nav-mark harmful />,
  // @ts-expect-error -- a method
  <nav-map report={() => {}} />,
  // @ts-expect-error -- another tag's class
  <nav-sim ref={createRef<NavMap>()} />,
  // @ts-expect-error -- this event has no heading
  <nav-map onnav-position-change={({ detail }) => detail.heading} />,
];
