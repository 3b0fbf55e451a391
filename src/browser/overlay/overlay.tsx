import type { VNode } from 'preact';
import type { Shell } from '../shell/shell';

export function Overlay({ shell }: { shell: Shell }): VNode {
  return <aside class="nl-overlay">Tick {shell.session.value?.runtime.tick}</aside>;
}
