import type { Entity, ReadWorld } from 'nightloop';
import { Monster } from 'nightloop/monsters';
import { FogExp2, Vector3 } from 'three';
import { PlayerDowned } from '../../../../components/house/events';
import { Survivor } from '../../../../components/house/player';
import { Progress } from '../../../../components/house/progress';
import { MONSTER_IDS, type MonsterId } from '../../../../components/house/rules/hunters';
import type { Stage } from '../stage';
import { CATCH_SECONDS, catchScene, clearBearing } from './catches';
import type { Cutscene, Framing } from './cutscene';
import { ENDING_SECONDS, endingScene } from './endings';
import { overrunScene } from './overrun';

/** With the motion setting below this, a cutscene's camera cuts from still to still. */
const STILL_BELOW = 0.5;
const GLOW_METRES = 6;

/** How long a run's last cutscene plays before the ending's page. */
export function endingDelay(world: ReadWorld): number {
  const { ending } = world.read(Progress);
  return ending ? ENDING_SECONDS[ending] : CATCH_SECONDS;
}

/** Starts the catches and the endings, and keeps `stage.tableau`. It must run first in each frame. */
export function playCutscenes(stage: Stage): void {
  const { view, layout, plan } = stage;
  const { world, camera, scene } = view;
  const fog = scene.fog instanceof FogExp2 ? scene.fog : new FogExp2(0);
  const usualDensity = fog.density;
  let playing: { cutscene: Cutscene; second: number; isEnding: boolean } | undefined;

  const seen = (): Framing => ({
    eye: camera.position.clone(),
    target: camera.getWorldDirection(new Vector3()).add(camera.position),
  });
  const still = (): boolean => view.settings.peek().motion < STILL_BELOW;

  function caughtBy(id: MonsterId | 'spiders'): Cutscene {
    const floor = view.positionOf(view.player);
    const metresTo = (monster: Entity): number => view.positionOf(monster).distanceTo(floor);
    const [killer] = [...world.query(Monster)]
      .filter((monster) => MONSTER_IDS[world.read(Monster).kind[monster]] === id)
      .sort((a, b) => metresTo(a) - metresTo(b));
    const { x, z } = still() || !killer ? camera.getWorldDirection(new Vector3()) : view.positionOf(killer).sub(floor);
    const bearing = clearBearing(layout, plan, floor, Math.atan2(x, z));
    return id === 'spiders'
      ? overrunScene(floor, bearing, seen(), still())
      : catchScene(id, floor, bearing, seen(), still());
  }

  view.on(PlayerDowned, ({ player, by }) => {
    if (player === view.player) playing = { cutscene: caughtBy(by), second: 0, isEnding: false };
  });
  view.onRestore(() => {
    playing = undefined;
  });
  view.onFrame(({ dt }) => {
    const { ending } = world.read(Progress);
    if (ending && !playing?.isEnding)
      playing = { cutscene: endingScene(ending, seen(), still()), second: 0, isEnding: true };
    // While friends play on, one who is caught is let go, to lie and wait for them.
    if (playing && world.outcome === 'running')
      if (playing.second > CATCH_SECONDS || !world.read(Survivor).downed[view.player]) playing = undefined;
    if (playing) {
      const { cutscene, second } = playing;
      for (const [cue, sound, rate] of cutscene.cues)
        if (cue >= second && cue < second + dt) view.sounds.play(sound, { rate });
      playing.second += dt;
    }
    stage.tableau = playing?.cutscene.at(playing.second);
    fog.density = stage.tableau?.fogDensity ?? usualDensity;
    const glow = stage.tableau?.glow;
    if (glow) view.lights.glow(glow.at, glow.colour, glow.intensity, GLOW_METRES);
  });
}
