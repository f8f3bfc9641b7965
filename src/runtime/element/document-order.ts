/** For sorting. It is asked of the earlier node, which browsers answer at once for neighbours. */
export const inDocumentOrder = (a: Node, b: Node) =>
  b.compareDocumentPosition(a) & Node.DOCUMENT_POSITION_FOLLOWING ? 1 : -1;
