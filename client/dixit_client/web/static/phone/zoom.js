// Pinching, dragging and double-tapping a card, without zooming the page around it.

const MOST = 4;

/** @param {HTMLElement} slide */
export function zoomable(slide) {
  let [scale, x, y] = [1, 0, 0];
  /** @type {ReturnType<typeof grip> | null} */
  let last = null;

  /** Zoom about a point, then move. @param {number} by @param {{x: number, y: number}} at */
  function change(by, at, dx = 0, dy = 0) {
    const box = slide.getBoundingClientRect();
    const next = Math.min(MOST, Math.max(1, scale * by));
    const follow = (/** @type {number[]} */ [offset, point, shift, size]) => {
      const reach = ((next - 1) * size) / 2;
      return Math.min(reach, Math.max(-reach, point - ((point - offset) * next) / scale + shift));
    };
    x = follow([x, at.x - box.x - box.width / 2, dx, box.width]);
    y = follow([y, at.y - box.y - box.height / 2, dy, box.height]);
    scale = next;
    slide.style.setProperty("--zoom", `translate(${x}px, ${y}px) scale(${scale})`);
    slide.toggleAttribute("data-zoomed", scale > 1);
  }

  /** @param {TouchEvent} event */
  function onTouch(event) {
    const now = event.touches.length ? grip(event.touches) : null;
    if (event.type === "touchmove" && now && last && (now.span || scale > 1)) {
      if (event.cancelable) event.preventDefault();
      change(now.span / last.span || 1, now, now.x - last.x, now.y - last.y);
    }
    last = now;
  }

  for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) {
    slide.addEventListener(type, onTouch, { passive: false });
  }
  slide.ondblclick = (event) => change(scale > 1 ? 0 : 2.5, event);
}

/** The middle of the fingers, and how far apart they are. @param {TouchList} touches */
function grip(touches) {
  const [a, b = a] = touches;
  const span = Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
  return { x: (a.clientX + b.clientX) / 2, y: (a.clientY + b.clientY) / 2, span };
}
