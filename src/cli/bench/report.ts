import { cpus } from 'node:os';
import { TICK_MS } from '../../loop/frame-clock';
import { stageColour } from '../../profile/colours';
import { escaped } from '../site/html';
import { describeValues, timingRows } from '../terminal/output';
import { runsLike } from './gate';
import { type BenchRun, median } from './measure';

const PLOT = { width: 760, height: 380, left: 64, right: 24, top: 20, bottom: 48 } as const;
const STYLE = `body{font:15px/1.5 system-ui,sans-serif;max-width:800px;margin:2rem auto;padding:0 1rem;background:#11131a;color:#dde1ec}
table{border-collapse:collapse;width:100%;font-variant-numeric:tabular-nums}td,th{padding:.15rem .6rem;text-align:right}
td:first-child,th:first-child{text-align:left;white-space:pre}tr:last-child{font-weight:600;border-top:1px solid #3a4054}th,p{color:#9aa3ba}
h2{font-size:1.05rem;margin:2rem 0 .3rem}svg{width:100%}svg text{fill:#9aa3ba;font-size:12px}i{display:inline-block;width:.7em;height:.7em;margin-right:.4em}
.bar{display:flex;height:10px;margin:.5rem 0}.key{display:inline-block;margin-right:1.2em}`;

const swatch = (index: number): string => `<i style="background:${stageColour(index)}"></i>`;

/** Median tick time against the swept number, both on log scales, with a line for each mix of the other options. */
function scalingPlot(runs: readonly BenchRun[]): string {
  const numeric = Object.keys(runs[0].options).filter((name) =>
    runs.every(({ options }) => Number(options[name]) > 0 && typeof options[name] === 'number'),
  );
  const swept =
    numeric.find((name) => runs.some(({ options }) => options[name] !== runs[0].options[name])) ?? numeric[0];
  if (swept === undefined) return '';
  const lines = new Map<string, Map<number, number>>();
  for (const run of runs) {
    const { [swept]: count, ...others } = run.options;
    const label = describeValues(others) || run.scene;
    const ms = Math.max(1e-4, median(runsLike(runs, run).map(({ tickMs }) => tickMs.p50)));
    lines.set(label, (lines.get(label) ?? new Map()).set(Number(count), ms));
  }
  const points = [...lines.values()].flatMap((line) => [...line]);
  const decades = (values: number[]): number[] => {
    const low = Math.floor(Math.log10(Math.min(...values)));
    return Array.from({ length: Math.max(1, Math.ceil(Math.log10(Math.max(...values))) - low) + 1 }, (_, index) =>
      Number(`1e${low + index}`),
    );
  };
  const across = decades(points.map(([count]) => count));
  const up = decades([TICK_MS, ...points.map(([, ms]) => ms)]);
  const share = (value: number, marks: number[]): number => Math.log10(value / marks[0]) / (marks.length - 1);
  const x = (count: number): number => PLOT.left + share(count, across) * (PLOT.width - PLOT.left - PLOT.right - 16);
  const y = (ms: number): number => PLOT.height - PLOT.bottom - share(ms, up) * (PLOT.height - PLOT.top - PLOT.bottom);
  const level = (ms: number, colour: string): string =>
    `<path d="M${PLOT.left} ${y(ms)}H${PLOT.width - PLOT.right}" stroke="${colour}"/><text x="${PLOT.left - 8}" y="${y(ms) + 4}" text-anchor="end">${Number(ms.toPrecision(3))} ms</text>`;
  const curves = [...lines.values()].map((line, index) => {
    const spots = [...line].sort(([a], [b]) => a - b);
    const dots = spots.map(
      ([count, ms]) =>
        `<circle cx="${x(count)}" cy="${y(ms)}" r="4"><title>${count}: ${ms.toFixed(3)} ms</title></circle>`,
    );
    return `<g fill="${stageColour(index)}"><polyline points="${spots.map(([count, ms]) => `${x(count)},${y(ms)}`).join(' ')}" fill="none" stroke="${stageColour(index)}" stroke-width="2"/>${dots.join('')}</g>`;
  });
  return `<h2>Median tick by ${escaped(swept)}</h2><svg viewBox="0 0 ${PLOT.width} ${PLOT.height}" role="img" aria-label="Scaling plot">
${up.map((ms) => level(ms, '#272c3b')).join('')}${level(TICK_MS, '#b5524a')}
${across.map((count) => `<text x="${x(count)}" y="${PLOT.height - PLOT.bottom + 20}" text-anchor="middle">${count.toLocaleString('en')}</text>`).join('')}
${curves.join('')}</svg><p>${[...lines.keys()].map((label, index) => `<span class="key">${swatch(index)}${escaped(label)}</span>`).join('')}The red line is one frame at 60 Hz.</p>`;
}

function section(run: BenchRun): string {
  const [head, ...rows] = timingRows(run.tickMs, run.systems);
  const stages = Object.values(run.systems);
  const bar = stages.map(
    ({ mean }, index) => `<span style="flex:${mean * 1e6};background:${stageColour(index)}"></span>`,
  );
  const body = rows.map(([name, ...cells]) => {
    const stage = Object.keys(run.systems).indexOf(name);
    return `<tr><td>${stage < 0 ? '' : swatch(stage)}${escaped(name)}<td>${cells.join('<td>')}`;
  });
  return `<h2>${escaped(describeValues(run.options) || run.scene)}</h2><div class="bar">${bar.join('')}</div>
<table><tr><th>${head.join('<th>')}${body.join('')}</table>
<p>${run.ticks} ticks on ${run.threads} thread${run.threads > 1 ? 's' : ''}, ${run.rssMb} MB, hash ${run.hash}. ${escaped(describeValues(run.metrics))}</p>`;
}

/** One page with no scripts, so that it can be mailed or kept as a CI artefact. */
export function htmlReport(runs: readonly BenchRun[]): string {
  const title = `nightloop bench ${escaped(runs[0].scene)}`;
  return `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${title}</title>
<style>${STYLE}</style><h1>${title}</h1><p>Node ${process.versions.node} on ${escaped(cpus()[0]?.model ?? process.arch)}</p>
${scalingPlot(runs)}${runs.map(section).join('')}</html>`;
}
