// Makes each example's frame as high as its page.
function fit(frame) {
  const { body } = frame.contentDocument;
  if (!body?.childElementCount) return;
  const observer = new frame.contentWindow.ResizeObserver(() => {
    frame.style.height = `${Math.ceil(body.getBoundingClientRect().height)}px`;
  });
  observer.observe(body);
}

for (const frame of document.querySelectorAll('.example iframe')) {
  frame.addEventListener('load', () => fit(frame));
  fit(frame);
}
