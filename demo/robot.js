/* global navdeck, startPatrol */

const { sim } = document.querySelector('nav-sim');
const link = document.getElementById('link');
/** For a real robot, give its address here, such as ws://robot.local/pose. */
const address = document.querySelector('meta[name="robot-socket"]')?.content;

function connect() {
  const socket = new WebSocket(address);
  socket.onopen = () => (link.value = 'Connected.');
  socket.onmessage = ({ data }) => sim.setPose(JSON.parse(data));
  socket.onclose = () => {
    link.value = 'No connection. Trying again…';
    setTimeout(connect, 1000);
  };
}

async function pretend() {
  const plan = await fetch(document.querySelector('nav-obstacle').src);
  const { shapes } = await navdeck.readLevel(await plan.blob());
  startPatrol(navdeck.Simulation, shapes, (pose) => sim.setPose(pose));
  link.value = 'A pretend robot runs in this page.';
}

if (!address) pretend();
else if (location.host || URL.canParse(address)) connect();
else link.value = 'This page needs its server. Run npm start.';
