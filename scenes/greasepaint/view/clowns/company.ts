import type { Point } from 'nightloop';
import type { View } from 'nightloop/browser';
import { EVENTS } from '../../../../components/greasepaint/events';
import { intentOf } from '../../../../components/greasepaint/forecast';
import type { ClownId } from '../../../../components/greasepaint/ids';
import type { ReadNight } from '../../../../components/greasepaint/night';
import type { Prompter } from '../prompter';
import { Actor } from './actor';
import { buildClown } from './costumes';
import { ACTIONS, strike, type Tell } from './poses';
import type { Puppet } from './puppet';
import { type DressingRoom, dressingRoom } from './wardrobe';

export interface Trouper {
  readonly puppet: Puppet;
  readonly room: DressingRoom;
}

/** Who waits in the ring behind the title. */
const DOORMAN: ClownId = 'marrow';

export function hire(id: ClownId): Trouper {
  const room = dressingRoom(id);
  return { room, puppet: buildClown(id, room) };
}

function tellOf(night: ReadNight): Tell {
  if (!night.clown) return 'joke';
  const { hits, block } = intentOf(night.clown, night);
  return hits > 0 ? 'strike' : block > 0 ? 'guard' : 'joke';
}

/** Puts whoever is on in the ring, and has it act out what the prompter feeds it. */
export function stageCompany(
  view: View,
  prompter: Prompter,
  company: readonly Trouper[],
  followSpot: (at: Point) => void,
): void {
  const actors = company.map(({ puppet }) => new Actor(puppet));
  const onStage = (): Actor | undefined => {
    const id = view.screen.peek() === 'title' ? DOORMAN : prompter.staged.clown?.id;
    return actors.find(({ puppet }) => puppet.id === id);
  };
  const catchUp = (): void => {
    for (const actor of actors) actor.reset();
    if (prompter.staged.clown?.hp === 0) onStage()?.perform(ACTIONS.die, Number.MAX_SAFE_INTEGER);
  };
  view.root.add(...company.map(({ puppet }) => puppet.root));
  catchUp();
  view.onRestore(catchUp);

  prompter.on(EVENTS.actStart, () => {
    catchUp();
    onStage()?.perform(ACTIONS.enter);
  });
  prompter.on(EVENTS.clownHit, ({ damage, spared }) => {
    if (damage + spared > 0) onStage()?.perform(spared > 0 ? ACTIONS.laugh : ACTIONS.flinch);
  });
  prompter.on(EVENTS.clownActs, ({ hits }) => onStage()?.perform(hits > 0 ? strike(hits) : ACTIONS.laugh));
  prompter.on(EVENTS.playerLaugh, () => onStage()?.perform(ACTIONS.laugh));
  prompter.on(EVENTS.nightLost, () => onStage()?.perform(ACTIONS.laugh));
  prompter.on(EVENTS.clownDie, () => onStage()?.perform(ACTIONS.die));

  view.onFrame(({ dt, time }) => {
    const current = onStage();
    for (const [index, actor] of actors.entries()) {
      actor.puppet.root.visible = actor === current;
      if (actor !== current) continue;
      actor.tell = tellOf(prompter.staged);
      actor.update(dt, time);
      followSpot(actor.puppet.root.position);
      const { face, faces } = company[index].room;
      face.map = face.emissiveMap = faces[actor.expression];
    }
  });
}
