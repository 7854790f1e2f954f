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
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, props.class].flat().filter(Boolean).join(" ");
  return { tag, props: { ...props, class: names || null }, children };
}

/** @param {Element} parent @param {Child[]} children */
export function render(parent, ...children) {
  const views = /** @type {any[]} */ (children)
    .flat(9)
    .filter((view) => view === 0 || (view && view !== true));
  const spare = [...parent.childNodes];
  const kept = views.map((view) => {
    const index = spare.findIndex((node) => fits(node, view));
    return index < 0 ? null : spare.splice(index, 1)[0];
  });
  for (const node of spare) node.remove();
  views.forEach((view, index) => {
    const node = kept[index] ?? create(view);
    const here = parent.childNodes[index] ?? null;
    if (node !== here) parent.insertBefore(node, here);
    if (node instanceof Element) update(node, view);
    else if (node.nodeValue !== String(view)) node.nodeValue = view;
    if (!kept[index]) view.props?.mount?.(node);
  });
}

/** @param {Node} node @param {View} view */
function fits(node, view) {
  if (!view.tag) return node instanceof Text;
  const old = drawn.get(node);
  const kind = (/** @type {View} */ { props }) => props.key ?? props.class?.split(" ")[0];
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
