/**
 * A lesson's working as plain lines, read from its MathML. It refers to nothing outside itself, so a
 * page test can send it into a page.
 */
export function readWorking(working) {
  const write = (node) => {
    const parts = [...node.children].map(write);
    const text = node.textContent.replace('\u00a0', ' ');
    if (node.localName === 'msqrt') return `√(${parts.join('')})`;
    if (node.localName === 'mfrac') return `(${parts[0]})/(${parts[1]})`;
    if (node.localName === 'msup') return `${parts[0]}²`;
    if (node.localName !== 'mo') return parts.length ? parts.join('') : text;
    if (/[,;]/.test(text)) return `${text} `;
    return /[=+−×]/.test(text) ? ` ${text} ` : text.replace('\u2062', '');
  };
  const lines = [...working.querySelectorAll('.equation, .given > span, p')];
  return lines
    .filter((line) => !line.closest('.blank'))
    .map(write)
    .join('\n');
}
