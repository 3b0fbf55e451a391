import AxeBuilder from '@axe-core/playwright';

export const NIGHT = '/greasepaint/?seed=15&paused&render=off';

/** Runs long enough for any move to be seen, lets the page catch up, and returns the night. */
export const tick = (page) =>
  page.evaluate(async () => {
    nightloop.step(1);
    await new Promise((resolve) => setTimeout(resolve));
    // A view lives through two seconds of each step, and a clown's turn with the deal after it can be longer.
    for (let steps = 0; steps < 2; steps++) nightloop.step(120);
    await new Promise((resolve) => setTimeout(resolve));
    return nightloop.world.read({ kind: 'resource', name: 'Night' });
  });

/** Without a GPU, painting is most of a test's time. A dimmed page is laid out and takes input as before. */
export const dim = (page) =>
  page.addStyleTag({
    content: 'body { opacity: 0 } *, ::before, ::after { animation: none !important; transition: none !important }',
  });

/** The parts of the table that leave the frame, lie on each other, or spill their text. */
export const layoutFaults = (page) =>
  page.evaluate(() => {
    const parts =
      '.gp-act, .gp-plate, .gp-ticket, .gp-composure, .gp-controls, .gp-held, .gp-lesson, .gp-line p, .gp-bill, .gp-choice, .gp-buttons, .gp-offer h2, .gp-onward, .nl-pause-button';
    const boxes = [...document.querySelectorAll(parts)]
      .map((part) => ({ name: part.className || part.tagName, box: part.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0);
    const crosses = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const spilt = [
      ...document.querySelectorAll('.gp-row, .gp-bar, .gp-controls, .gp-composure, .gp-bill, .gp-text, .gp-name'),
    ].filter((part) => part.scrollWidth > part.clientWidth + 1);
    return [
      ...spilt.map((part) => `${part.className} spills`),
      ...boxes.flatMap(({ name, box }, index) => [
        ...(box.left < 0 || box.top < 0 || box.right > innerWidth || box.bottom > innerHeight
          ? [`${name} leaves`]
          : []),
        // The cards of a fan lie on each other by design.
        ...boxes
          .slice(0, index)
          .filter((other) => other.name !== name && crosses(box, other.box))
          .map((other) => `${name} on ${other.name}`),
      ]),
    ];
  });

export async function seriousViolations(page) {
  // Axe passes over what cannot be seen.
  const lit = await page.addStyleTag({ content: 'body { opacity: 1 }' });
  // Legacy mode spares a second page, which only frames from other origins need.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze();
  await lit.evaluate((style) => style.remove());
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
