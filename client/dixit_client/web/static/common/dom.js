// Screens describe their elements with `h`, and `render` changes only what differs, so that focus,
// scrolling and half-typed text outlive a new state. Strings only ever become text nodes.

/**
 * Attributes, `on…` handlers, `value`, `defaultValue` and `checked`, and three of our own: `key`
 * (an element is kept only while its key is), `vars` (CSS custom properties) and `mount` (given the
 * new element).
 * @typedef {Record<string, any>} Props
 * @typedef {{tag: string, props: Props, children: Child[]}} View
 * @typedef {View | string | number | boolean | null | undefined} Leaf
 * @typedef {Leaf | readonly any[]} Child
 */

const SVG_TAGS = ["svg", "path", "ellipse", "g"];
/** @type {WeakMap<Node, View>} */
const drawn = new WeakMap();

/**
 * @param {string} selector A tag and its classes, as in `p.hint`.
 * @param {Props} [props]
 * @param {Child[]} children
 * @returns {View}
 */
export function h(selector, props = {}, ...children) {
  const parts = selector.split(".");
  const names = flatten([parts.slice(1), props.class]).join(" ");
  return { tag: parts[0], props: { ...props, class: names || null }, children };
}

/** What there is to draw, in one list. @param {readonly any[]} children @param {any[]} views */
function flatten(children, views = []) {
  for (const child of children) {
    if (Array.isArray(child)) flatten(child, views);
    else if (child === 0 || (child && child !== true)) views.push(child);
  }
  return views;
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  const views = flatten(children);
  /** @type {ChildNode[]} */
  const spare = [];
  for (let node = parent.firstChild; node; node = node.nextSibling) spare.push(node);
  const kept = views.map((view) => {
    const index = spare.findIndex((node) => fits(node, view));
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  let next = parent.firstChild;
  views.forEach((view, index) => {
    const node = kept[index] ?? create(view);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    if (view.tag) update(node, view);
    else if (node.nodeValue !== String(view)) node.nodeValue = view;
    if (!kept[index]) view.props?.mount?.(node);
  });
}

/** @param {View} view */
const kind = ({ props }) => props.key ?? props.class?.split(" ", 1)[0];

/** @param {Node} node @param {View} view */
function fits(node, view) {
  if (!view.tag) return node instanceof Text;
  const old = drawn.get(node);
  return old?.tag === view.tag && kind(old) === kind(view);
}

/** @param {View} view */
function create({ tag }) {
  if (SVG_TAGS.includes(tag)) return document.createElementNS("http://www.w3.org/2000/svg", tag);
  return tag ? document.createElement(tag) : new Text();
}

/** @param {any} element @param {View} view */
function update(element, view) {
  const old = drawn.get(element)?.props ?? {};
  drawn.set(element, view);
  render(element, view.children);
  for (const name in { ...old, ...view.props }) {
    const value = view.props[name];
    if (name === "key" || name === "mount") continue;
    if (name === "vars") {
      for (const each in value) element.style.setProperty(`--${each}`, value[each]);
    } else if (/^(on|value$|defaultValue$|checked$)/.test(name)) {
      if (element[name] !== value) element[name] = value;
    } else if (value !== old[name]) {
      const absent = value == null || (value === false && !name.startsWith("aria-"));
      if (absent) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  }
}

/** For screen readers alone. @param {string} text */
export const unseen = (text) => h("span.unseen", {}, text);

/** A player's own words, in their own direction. @param {string} text */
export const typed = (text) => h("bdi", {}, text);
