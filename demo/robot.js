const { sim } = document.querySelector('nav-sim');
const link = document.getElementById('link');

function connect() {
  const socket = new WebSocket(`ws://${location.host}/robot`);
  socket.onopen = () => (link.value = 'Connected.');
  socket.onmessage = ({ data }) => sim.setPose(JSON.parse(data));
  socket.onclose = () => {
    link.value = 'No connection. Trying again…';
    setTimeout(connect, 1000);
  };
}

if (location.host) connect();
else link.value = 'This page needs its server. Run npm start.';
