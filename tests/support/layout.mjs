/** A phone held sideways, the same under the browser's bars, and one held upright. */
export const PHONE_SIZES = [
  { width: 844, height: 390 },
  { width: 844, height: 340 },
  { width: 390, height: 844 },
];
/** Options for a browser context that is a phone. */
export const PHONE = { viewport: PHONE_SIZES[0], hasTouch: true, isMobile: true };

/** Runs in the page, so it can use nothing from outside itself. */
function inspect({ stacked }) {
  const [TEXT_PIXELS, TARGET_PIXELS, SLACK, ENTRANCE_MS] = [12, 40, 0.5, 1500];
  const TARGETS = 'button, a[href], input, select, textarea, summary, [role=button], [tabindex="0"]';
  const faults = new Set();
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const related = (a, b) => a.contains(b) || b.contains(a);
  const name = (element) =>
    `${element.localName}${[...element.classList].map((each) => `.${each}`).join('')}` +
    ` "${(element.ariaLabel ?? element.textContent).trim().slice(0, 30)}"`;
  const shown = (element) =>
    !element.closest('[inert]') &&
    element.checkVisibility({ visibilityProperty: true }) &&
    lineage(element).reduce((opacity, each) => opacity * getComputedStyle(each).opacity, 1) > 0.05 &&
    // What is only for screen readers sits in a box of one pixel.
    !lineage(element).some((each) => each.offsetWidth <= 1 && getComputedStyle(each).overflow !== 'visible');
  const excused = (a, b) => stacked && a.closest(stacked) && b.closest(stacked);
  const scaleOf = (element) => {
    const matrix = element.getScreenCTM?.();
    if (matrix) return Math.hypot(matrix.c, matrix.d);
    return lineage(element).reduce((product, each) => {
      const { transform, scale, zoom } = getComputedStyle(each);
      const { c, d } = new DOMMatrix(transform);
      return product * Math.hypot(c, d) * (Number.parseFloat(scale) || 1) * zoom;
    }, 1);
  };
  const cut = (a, b) => ({
    left: Math.max(a.left, b.left),
    top: Math.max(a.top, b.top),
    right: Math.min(a.right, b.right),
    bottom: Math.min(a.bottom, b.bottom),
  });
  const spans = ({ left, top, right, bottom }, pixels) => right - left > pixels && bottom - top > pixels;
  const centreOf = ({ left, top, right, bottom }) => [(left + right) / 2, (top + bottom) / 2];
  const containers = (element) => {
    const all = lineage(element);
    const fixed = all.findIndex((each) => getComputedStyle(each).position === 'fixed');
    return all.slice(0, fixed < 0 ? -2 : fixed + 1);
  };
  const visiblePart = (element, box) =>
    containers(element)
      .filter((each) => getComputedStyle(each).overflow !== 'visible')
      .reduce(
        (part, each) => cut(part, each.getBoundingClientRect()),
        cut(box, { left: 0, top: 0, right: innerWidth, bottom: innerHeight }),
      );
  /** Scrolls as a finger could, which `overflow: hidden` does not allow, for as long as `look` takes. */
  const whileInView = ({ element, measure }, look) => {
    const scrollers = containers(element).filter((each) => /auto|scroll/.test(getComputedStyle(each).overflow));
    const before = scrollers.map((each) => ({ left: each.scrollLeft, top: each.scrollTop, behavior: 'instant' }));
    for (const scroller of scrollers) {
      const [[x, y], [toX, toY]] = [centreOf(measure()), centreOf(scroller.getBoundingClientRect())];
      scroller.scrollBy({ left: x - toX, top: y - toY, behavior: 'instant' });
    }
    look(measure());
    scrollers.forEach((each, index) => each.scrollTo(before[index]));
  };
  const isOpaque = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return Number(/(?:rgba\(.*,|\/) ([\d.]+)\)/.exec(colour)?.[1] ?? 1) > 0.5 && shown(element);
  };

  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime <= ENTRANCE_MS) animation.finish();

  const targets = [...document.querySelectorAll(TARGETS)]
    .filter((element) => shown(element) && getComputedStyle(element).pointerEvents !== 'none')
    .map((element) => ({ element, measure: () => element.getBoundingClientRect() }));
  const lines = [];
  for (const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const { parentElement: element, data } = walker.currentNode;
    if (!data.trim() || !shown(element)) continue;
    const range = new Range();
    range.selectNodeContents(walker.currentNode);
    const pixels = Number.parseFloat(getComputedStyle(element).fontSize) * scaleOf(element);
    if (pixels < TEXT_PIXELS - 0.05) faults.add(`text of ${pixels.toFixed(1)} px: ${name(element)}`);
    for (let line = 0; line < range.getClientRects().length; line++) {
      // A font's box is taller than its letters.
      const measure = () => {
        const { x, y, width, height } = range.getClientRects()[line];
        return new DOMRect(x, y + height * 0.25, width, height * 0.5);
      };
      if (measure().width > 1) lines.push({ element, measure });
    }
  }

  for (const each of [...targets, ...lines]) {
    whileInView(each, (box) => {
      const part = visiblePart(each.element, box);
      const whole = part.right - part.left > box.width - 2 && part.bottom - part.top > box.height - 2;
      const enough = targets.includes(each) && stacked && each.element.closest(stacked) && spans(part, TARGET_PIXELS);
      if (!whole && !enough) faults.add(`out of reach: ${name(each.element)}`);
    });
  }
  for (const target of targets) {
    const { element } = target;
    whileInView(target, (box) => {
      if (!spans(box, TARGET_PIXELS - SLACK))
        faults.add(`target of ${Math.round(box.width)}×${Math.round(box.height)} px: ${name(element)}`);
      const part = visiblePart(element, box);
      const [, y] = centreOf(part);
      const hits = [0.15, 0.5, 0.85].map((share) =>
        document.elementFromPoint(part.left + (part.right - part.left) * share, y),
      );
      const covers = hits.filter((hit) => hit && !related(hit, element));
      const cover = covers.length === hits.length ? covers[0] : covers.find((hit) => !excused(hit, element));
      if (cover) faults.add(`covered: ${name(element)} by ${name(cover)}`);
    });
  }

  // Most of a HUD lets touches through, which also hides it from hit tests.
  const solid = document.head.appendChild(document.createElement('style'));
  solid.textContent = '* { pointer-events: auto !important }';
  for (const line of lines) {
    const { element } = line;
    whileInView(line, (box) => {
      const part = visiblePart(element, box);
      const stack = document.elementsFromPoint(...centreOf(part));
      const cover = stack
        .slice(0, Math.max(0, stack.indexOf(element)))
        .find((each) => !related(each, element) && isOpaque(each) && !excused(each, element));
      if (cover) faults.add(`covered: ${name(element)} by ${name(cover)}`);
      for (const other of [...targets, ...lines.slice(lines.indexOf(line) + 1)]) {
        if (related(other.element, element) || excused(other.element, element)) continue;
        const shared = cut(part, other.measure());
        if (spans(shared, 2) && spans(visiblePart(other.element, shared), 2))
          faults.add(`overlap: ${name(element)} and ${name(other.element)}`);
      }
    });
  }
  solid.remove();
  return [...faults];
}

/**
 * What is wrong with the page as it stands: text under 12 px, a target under 40 px, and anything covered, overlapping
 * or beyond the reach of scrolling. `stacked` selects what overlaps by design, such as a hand of cards; each of those
 * must still have a part that can be touched.
 */
export async function layoutFaults(page, { stacked = '' } = {}) {
  await page.evaluate(() => document.fonts.ready.then(() => undefined));
  return page.evaluate(inspect, { stacked });
}

/** `layoutFaults` at each phone size, after which the page has its own size again. `atEach` can take a picture. */
export async function phoneFaults(page, { atEach, ...options } = {}) {
  const own = page.viewportSize();
  const faults = [];
  for (const size of PHONE_SIZES) {
    await page.setViewportSize(size);
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    const label = `${size.width}x${size.height}`;
    faults.push(...(await layoutFaults(page, options)).map((fault) => `${label} ${fault}`));
    await atEach?.(label);
  }
  await page.setViewportSize(own);
  return faults;
}
