// Runs in the page, for measuring.py. Lists what does not fit, in words.

({ mayScroll, limits }) => {
  const SLACK = 1.5;
  const CONTROLS = "button, input, a.button, a.round";
  // These lie over the screen on purpose, for a moment.
  const OVERLAYS = ".stamp, .notices, .symptom, .dragged, .confetti";

  const root = document.documentElement;
  const viewport = new DOMRect(0, 0, root.clientWidth, root.clientHeight);
  const isTv = root.classList.contains("shared");
  const faults = new Set();

  const styles = new Map();
  const style = (one) => styles.get(one) ?? styles.set(one, getComputedStyle(one)).get(one);
  const lineage = (one) => (one && one.id !== "app" ? [one, ...lineage(one.parentElement)] : []);
  const tag = (one) => [one.localName, ...one.classList].join(".");
  const named = (one) => `${tag(one.parentElement)} > ${tag(one)} "${one.textContent.slice(0, 16)}"`;
  const size = ({ width, height }) => `${Math.round(width)}x${Math.round(height)}`;
  const scrolls = (one) => Boolean(mayScroll) && one.matches(mayScroll);

  const isShown = (one) =>
    one.checkVisibility({ visibilityProperty: true }) &&
    !one.closest(OVERLAYS) &&
    lineage(one).every((above) => style(above).clipPath !== "inset(50%)");

  const isWithinX = (a, b) => a.left >= b.left - SLACK && a.right <= b.right + SLACK;
  const isWithinY = (a, b) => a.top >= b.top - SLACK && a.bottom <= b.bottom + SLACK;
  const isWithin = (a, b) => isWithinX(a, b) && isWithinY(a, b);

  function common(a, b) {
    const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
    const [right, bottom] = [Math.min(a.right, b.right), Math.min(a.bottom, b.bottom)];
    return new DOMRect(left, top, Math.max(0, right - left), Math.max(0, bottom - top));
  }

  /** Checks that `box` is whole, and returns the part that shows. */
  function visiblePart(element, box, holders) {
    let isBadge = style(element).position === "absolute" && holders[0] !== element;
    for (const holder of holders) {
      const [css, frame] = [style(holder), holder.getBoundingClientRect()];
      if (css.textOverflow === "ellipsis" && !isWithinX(box, frame)) {
        const isLegible = frame.width >= limits.shortenedEms * parseFloat(css.fontSize);
        if (!isLegible) faults.add(`${named(element)} is shortened to nothing`);
        // A line may end before a whole name, but not between a name and its number.
        if (element.matches(":not(.short-name) > .namesake")) {
          faults.add(`${named(holder)} loses its number`);
        }
        box = common(box, frame);
        if (!box.width) return box;
      } else if (scrolls(holder) && isWithinX(box, frame)) {
        box = common(box, frame);
        if (!box.height) return box;
      } else if (!isWithin(box, frame)) {
        if (css.overflowX !== "visible") faults.add(`${named(element)} is cut off`);
        else if (!isBadge && parseFloat(css.borderTopWidth)) {
          faults.add(`${named(element)} spills out of ${tag(holder)}`);
        }
      }
      isBadge ||= css.position === "absolute";
    }
    if (!isWithin(box, viewport)) faults.add(`${named(element)} is off the screen`);
    return box;
  }

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    // A font's box is taller than its letters, so neighbouring lines' boxes overlap.
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height / 4, width, height / 2));
  }

  function textPieces(node) {
    const element = node.parentElement;
    if (!/[^\s\u2068\u2069]/.test(node.data) || !isShown(element)) return [];
    const pixels = parseFloat(style(element).fontSize);
    if (pixels < (isTv ? viewport.height * limits.tvTextShare : limits.textPixels)) {
      faults.add(`${named(element)} is in type of ${pixels.toFixed(1)} px`);
    }
    // A name or an address may be too long for any line.
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{M}]+/gu)) {
      const lines = word.length > 16 ? [] : linesOf(node, index, index + word.length);
      const isBroken = lines.some((line) => line.top >= lines[0].bottom);
      if (isBroken && !element.closest(".address")) faults.add(`"${word}" is broken across lines`);
    }
    const holders = lineage(element);
    return linesOf(node).map((line) => ({ element, box: visiblePart(element, line, holders) }));
  }

  function piece(element) {
    const box = element.getBoundingClientRect();
    const side = Math.min(box.width, box.height);
    if (element.matches(CONTROLS) && side < limits.targetPixels - 0.5) {
      faults.add(`${named(element)} is too small to tap: ${size(box)}`);
    }
    if (element.matches("svg.qr") && side < element.viewBox.baseVal.width * limits.modulePixels) {
      faults.add(`the QR code is too small to scan: ${size(box)}`);
    }
    if (element.matches("img") && side < limits.picturePixels) {
      faults.add(`${named(element)} is too small to make out: ${size(box)}`);
    }
    return { element, box: visiblePart(element, box, lineage(element.parentElement)) };
  }

  if (root.scrollWidth > viewport.width || root.scrollHeight > viewport.height) {
    faults.add(`the page scrolls: it is ${root.scrollWidth}x${root.scrollHeight}`);
  }
  const app = document.getElementById("app");
  for (const overlay of app.querySelectorAll(".stamp, .symptom")) {
    if (overlay.scrollWidth > overlay.clientWidth) faults.add(`${named(overlay)} is too narrow`);
  }
  const all = (selector) => [...app.querySelectorAll(selector)].filter(isShown);
  all("img, .avatar").forEach(piece);
  const pieces = all(`${CONTROLS}, svg.qr`).map(piece);
  const walker = document.createTreeWalker(app, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) pieces.push(...textPieces(walker.currentNode));
  pieces.forEach((a, index) => {
    for (const b of pieces.slice(0, index)) {
      const { width, height } = common(a.box, b.box);
      const isOwn = a.element.contains(b.element) || b.element.contains(a.element);
      if (width > SLACK && height > SLACK && !isOwn) {
        faults.add(`${named(a.element)} overlaps ${named(b.element)}`);
      }
    }
  });
  return [...faults];
};
