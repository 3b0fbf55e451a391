import {
  atan2,
  cos,
  defineSystem,
  type Entity,
  FloorPlan,
  hypot,
  NO_ENTITY,
  Position,
  type SystemContext,
  sin,
} from 'nightloop';
import { Look, Use } from '../../components/house/actions';
import { eyeOf } from '../../components/house/bodies';
import { Used } from '../../components/house/events';
import { OFFER_READS, type Offer, offerOf } from '../../components/house/offers';
import { Focus, Hider, Mover, Swarmed } from '../../components/house/player';
import { SPIDERS, SURVIVAL } from '../../components/house/rules/survival';
import { Door, Usable } from '../../components/house/things';

/** Sight is tested to a point this much short of a thing, since a shut door is itself what blocks the line. */
const SHORT_OF = 0.15;
/** A thing whose floor is further above or below than this is on another storey. */
const SAME_FLOOR = 1.2;

const declared = {
  reads: {
    ...OFFER_READS,
    plan: FloorPlan,
    position: Position,
    usable: Usable,
    mover: Mover,
    hider: Hider,
    look: Look,
    use: Use,
  },
  writes: { focus: Focus },
  queries: { players: [Focus], usables: [Usable] },
  emits: [Used],
};
type Context = SystemContext<typeof declared>;

interface Choice extends Offer {
  readonly target: Entity;
}
const NOTHING: Choice = { target: NO_ENTITY, verb: 'none' };

function lookedAt(context: Context, player: Entity): Choice {
  const { plan, position, usable, usables, look, has } = context;
  const eye = eyeOf(context, player);
  const [aheadX, aheadZ] = [-sin(look.yaw[player]), -cos(look.yaw[player])];
  let choice = NOTHING;
  let best = -Infinity;
  for (let index = 0; index < usables.length; index++) {
    const target = usables[index];
    const toX = position.x[target] - eye.x;
    const toZ = position.z[target] - eye.z;
    const range = Math.max(SHORT_OF, hypot(toX, toZ));
    if (range > SURVIVAL.reach || Math.abs(usable.standY[target] - position.y[player]) > SAME_FLOOR) continue;
    const ahead = (toX * aheadX + toZ * aheadZ) / range;
    // A door is wide: from up against it, its middle can be far to one side while its leaf fills the view.
    const onLeaf = ahead > 0 && has(target, Door) && Math.abs(toX * aheadZ - toZ * aheadX) <= SURVIVAL.doorHalfWidth;
    const facing = range === SHORT_OF ? SURVIVAL.reachCone : Math.max(ahead, onLeaf ? SURVIVAL.reachCone : -1);
    const pitchError = atan2(position.y[target] - eye.y, range) - look.pitch[player];
    const score = facing + SURVIVAL.reachPitchWeight * cos(pitchError);
    if (facing < SURVIVAL.reachCone || score <= best) continue;
    const share = 1 - SHORT_OF / range;
    const offer = offerOf(context, player, target);
    if (!offer || !plan.sees(eye, { x: eye.x + toX * share, y: eye.y, z: eye.z + toZ * share })) continue;
    choice = { ...offer, target };
    best = score;
  }
  return choice;
}

function choose(context: Context, player: Entity): Choice {
  const { survivor, hider, has } = context;
  const justSwarmed = survivor.swarmCooldown[player] > SPIDERS.cooldownSeconds - SPIDERS.graceSeconds;
  if (survivor.downed[player] || has(player, Swarmed) || justSwarmed) return NOTHING;
  return has(player, Hider) ? { target: hider.place[player], verb: 'leave' } : lookedAt(context, player);
}

/** Works out what Use would do for each player, and announces it when they press, or have held long enough. */
export const Reach = defineSystem({
  name: 'Reach',
  ...declared,
  run(context) {
    const { focus, use, players, emit, dt } = context;
    for (const player of players) {
      const { target, verb, subject = 'nothing', seconds } = choose(context, player);
      const working = seconds && use.held[player] && target === focus.target[player];
      focus.progress[player] = working ? focus.progress[player] + dt / seconds : 0;
      focus.target[player] = target;
      focus.verb[player] = Focus.fields.verb.is[verb];
      focus.subject[player] = Focus.fields.subject.is[subject];
      if (target === NO_ENTITY || !(seconds ? focus.progress[player] >= 1 : use.pressed[player])) continue;
      focus.progress[player] = 0;
      emit(Used, { player, target, verb, subject });
    }
  },
});
