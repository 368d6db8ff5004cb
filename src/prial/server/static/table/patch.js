// The table is drawn afresh for every state, and then only the differences are applied, so that
// focus, typing and a finger on a button all survive an update.

/** @typedef {import("../dom.js").Child} Child */

/**
 * Make `parent` hold the likeness of `children`. An element is reused for one with the same tag
 * and `data-key`. Of its handlers, only `onclick` is brought up to date.
 * @param {Element} parent @param {Child[]} children
 */
export function patch(parent, children) {
  const spare = [...parent.childNodes];
  const wanted = children.flatMap((child) => {
    if (!child) return [];
    const fresh = typeof child === "string" ? new Text(child) : child;
    const place = spare.findIndex((old) => identity(old) === identity(fresh));
    return place < 0 ? fresh : update(spare.splice(place, 1)[0], fresh);
  });
  for (const old of [...parent.childNodes]) if (!wanted.includes(old)) old.remove();
  wanted.forEach((node, place) => {
    const there = parent.childNodes[place] ?? null;
    if (node !== there) parent.insertBefore(node, there);
  });
}

/** @param {Node} node */
function identity(node) {
  return node instanceof HTMLElement ? `${node.nodeName} ${node.dataset.key}` : node.nodeName;
}

/** @param {Node} old @param {Node} fresh */
function update(old, fresh) {
  if (!(old instanceof HTMLElement && fresh instanceof HTMLElement)) {
    return old.isEqualNode(fresh) ? old : fresh;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  old.onclick = fresh.onclick;

  patch(old, [...fresh.childNodes]);
  return old;
}
