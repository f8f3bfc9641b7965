const markup = document.getElementById('markup');
const result = document.getElementById('result');
const problems = document.getElementById('problems');

function show() {
  problems.value = '';
  result.innerHTML = markup.value;
}

result.addEventListener('nav-error', ({ detail }) => (problems.value += `${detail.message}\n`));
markup.addEventListener('input', show);
show();
