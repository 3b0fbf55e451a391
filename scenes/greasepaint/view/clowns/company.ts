import type { Point } from 'nightloop';
import type { View } from 'nightloop/browser';
import { EVENTS } from '../../../../components/greasepaint/events';
import { intentOf } from '../../../../components/greasepaint/forecast';
import type { ClownId } from '../../../../components/greasepaint/ids';
import { Night, type ReadNight } from '../../../../components/greasepaint/night';
import { Actor } from './actor';
import { buildClown } from './costumes';
import { ACTIONS, BLOWS, strike, type Tell } from './poses';
import type { Puppet } from './puppet';
import { type DressingRoom, dressingRoom } from './wardrobe';

export interface Player {
  readonly puppet: Puppet;
  readonly room: DressingRoom;
}

/** Who waits in the ring behind the title. */
const DOORMAN: ClownId = 'marrow';

export function hire(id: ClownId): Player {
  const room = dressingRoom(id);
  return { room, puppet: buildClown(id, room) };
}

function tellOf({ clown, heat }: ReadNight): Tell {
  if (!clown) return 'joke';
  const { hits, block } = intentOf(clown, heat);
  return hits > 0 ? 'strike' : block > 0 ? 'guard' : 'joke';
}

/** Puts whoever is on in the ring, and has it act out what the bus reports. */
export function stageCompany(view: View, company: readonly Player[], followSpot: (at: Point) => void): void {
  const night = view.world.read(Night);
  const actors = company.map(({ puppet }) => new Actor(puppet));
  const onStage = (): Actor | undefined => {
    const id = view.screen.peek() === 'title' ? DOORMAN : night.clown?.id;
    return actors.find(({ puppet }) => puppet.id === id);
  };
  const catchUp = (): void => {
    for (const actor of actors) actor.reset();
    if (night.clown?.hp === 0) onStage()?.perform(ACTIONS.die, Number.MAX_SAFE_INTEGER);
  };
  view.root.add(...company.map(({ puppet }) => puppet.root));
  catchUp();
  view.onRestore(catchUp);

  view.on(EVENTS.actStart, () => {
    catchUp();
    onStage()?.perform(ACTIONS.enter);
  });
  view.on(EVENTS.clownHit, ({ damage, source }) => {
    if (damage > 0) onStage()?.perform(ACTIONS.flinch, source === 'reflect' ? -BLOWS.first : 0);
  });
  view.on(EVENTS.clownActs, ({ hits }) => onStage()?.perform(hits > 0 ? strike(hits) : ACTIONS.laugh));
  view.on(EVENTS.playerLaugh, () => onStage()?.perform(ACTIONS.laugh));
  view.on(EVENTS.nightLost, () => onStage()?.perform(ACTIONS.laugh, -0.8));
  view.on(EVENTS.clownDie, () => onStage()?.perform(ACTIONS.die));

  view.onFrame(({ dt, time }) => {
    const current = onStage();
    for (const [index, actor] of actors.entries()) {
      actor.puppet.root.visible = actor === current;
      if (actor !== current) continue;
      actor.tell = tellOf(night);
      actor.update(dt, time);
      followSpot(actor.puppet.root.position);
      const { face, faces } = company[index].room;
      face.map = face.emissiveMap = faces[actor.expression];
    }
  });
}
