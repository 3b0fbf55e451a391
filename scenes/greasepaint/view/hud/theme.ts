import '@fontsource/alfa-slab-one/latin-400.css';
import '@fontsource/im-fell-english/latin-400.css';
import '@fontsource/rye/latin-400.css';
import '@fontsource/special-elite/latin-400.css';
import './styles/screens.css';
import './styles/cards.css';
import './styles/gauges.css';
import './styles/table.css';
import './styles/interval.css';
import './styles/flourishes.css';
import './styles/notice.css';
import './styles/low.css';
import type { View } from 'nightloop/browser';
import { frame, hairline, rgba } from '../../../../components/greasepaint/frame';
import { FONTS, PALETTE } from '../../../../components/greasepaint/theme';

/** Hands the palette, the fonts and the live frame to the style sheets, which state every size in `--u`. */
export function followFrame(view: View): void {
  const { style, dataset } = document.documentElement;
  const shade = rgba(PALETTE.night, 0.86);
  for (const [name, value] of Object.entries({ ...PALETTE, ...FONTS, shade })) style.setProperty(`--${name}`, value);
  const measure = (): void => {
    const { u, wide, w, h } = frame();
    // A narrow frame stacks everything, which needs more height than a squarish one has.
    style.setProperty('--u', `${wide ? u : Math.min(w / 100, h / 200)}px`);
    style.setProperty('--rule', `${hairline(u / 6)}px`);
    dataset.frame = wide ? 'wide' : 'narrow';
  };
  measure();
  addEventListener('resize', measure);
  view.onDispose(() => removeEventListener('resize', measure));
}
