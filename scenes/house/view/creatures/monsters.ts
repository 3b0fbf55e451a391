import { type Entity, Heading, wrapAngle } from 'nightloop';
import type { Frame } from 'nightloop/browser';
import { buildMesh } from 'nightloop/browser';
import { Mind, MONSTER_STATES, Monster } from 'nightloop/monsters';
import { MathUtils, Matrix4, Vector3 } from 'three';
import { keysOf } from '../../../../components/common/tables';
import { MONSTER_IDS, TENSION } from '../../../../components/house/rules/hunters';
import { Errand, TASK } from '../../../../components/house/things';
import type { Actor } from '../cutscenes/cutscene';
import { onTitle, type Stage } from '../stage';
import { broodmother } from './broodmother';
import { Footholds } from './footholds';
import { resident } from './resident';
import { Batch, Footing, type MakeBatch } from './rig';
import type { Act, Pose, Species } from './species';

/** Of those in sight, this many of the nearest are drawn, which keeps a crowded floor inside the triangle budget. */
const MOST_DRAWN = 32;
const RATES = { turn: 9, pose: 5, windUp: 9, blow: 22 } as const;
/** The nearest few, within this range, have their fine faces and hands. */
const NEAR = { most: 2, metres: 7 } as const;
/** The title keeps his face for later: he stands so far up the stairs that only his legs show through the gate. */
const ON_THE_TITLE = { x: 9.4, y: 1.65, z: 11.1 } as const;
const COUNTS_AT_THE_GATE = 1.6;
const RESTING_BELOW = 0.1;
/** One that is this near may have an arm through the doorway, though its room is out of sight. */
const ARMS_REACH = 4;

interface Puppet {
  readonly footing: Footing;
  readonly pose: Pose;
  turn: number;
}

/** Draws the monsters that are in sight, a few instanced parts for each kind. */
export function showMonsters(stage: Stage): void {
  const { view, layout, plan, material, sight, endless } = stage;
  const { world, camera } = view;
  const [monsters, mind, errand, heading] = [
    world.read(Monster),
    world.read(Mind),
    world.read(Errand),
    world.read(Heading),
  ];
  const batch: MakeBatch = (build) => new Batch(view.root, buildMesh(build).geometry(), material);
  const kinds: readonly Species[] = [resident(batch), broodmother(batch)];
  const [body, toBody, at] = [new Matrix4(), new Matrix4(), new Vector3()];
  const feet = Array.from({ length: Math.max(...kinds.map(({ stances }) => stances.length)) }, () => new Vector3());
  const footholds = new Footholds(layout, plan);
  let puppets = new Map<Entity, Puppet>();

  const actOf = (monster: Entity, speed: number): Act => {
    const state = MONSTER_STATES[mind.state[monster]];
    // He comes to the gate still counting, and only then looks.
    if (errand.task[monster] === TASK.staring)
      return errand.seconds[monster] > TENSION.stareSeconds - COUNTS_AT_THE_GATE ? 'resting' : 'staring';
    if (errand.task[monster] === TASK.descending) return 'resting';
    if (errand.task[monster] === TASK.opening) return 'opening';
    return state === 'patrol' && speed < RESTING_BELOW ? 'resting' : state;
  };
  const placeOf = (monster: Entity): Vector3 =>
    onTitle(stage) && !endless && errand.task[monster] === TASK.waiting
      ? at.copy(ON_THE_TITLE)
      : view.positionOf(monster, at);

  /** Draws a puppet at `at`. */
  const draw = (kind: Species, { footing, pose, turn }: Puppet, dt: number, time: number, near: boolean): void => {
    toBody.copy(body.makeRotationY(turn).setPosition(at)).invert();
    footing.advance(body, pose.stride, pose.lift, dt, (foot) => footholds.land(foot, at, kind.climb));
    footing.feet.forEach((foot, index) => feet[index].copy(foot).applyMatrix4(toBody));
    kind.draw({ body, pose, feet, steps: footing.steps, pace: Math.min(1, footing.speed), time, near });
  };

  const animate = (monster: Entity, { dt, time }: Frame, near: boolean): Puppet => {
    const kind = kinds[monsters.kind[monster]];
    const staring = onTitle(stage) || errand.task[monster] === TASK.staring;
    placeOf(monster);
    const facing = staring
      ? Math.atan2(camera.position.x - at.x, camera.position.z - at.z)
      : Math.atan2(heading.x[monster], heading.z[monster]);
    const puppet = puppets.get(monster) ?? {
      footing: new Footing(kind.stances),
      pose: { ...kind.poses[actOf(monster, 1)] },
      turn: facing,
    };
    const { footing, pose } = puppet;
    const act = onTitle(stage) ? 'patrol' : actOf(monster, footing.speed);
    const rate = act === 'recover' ? RATES.blow : act === 'attack' ? RATES.windUp : RATES.pose;
    for (const name of keysOf(pose)) pose[name] = MathUtils.damp(pose[name], kind.poses[act][name], rate, dt);
    puppet.turn = MathUtils.damp(puppet.turn, puppet.turn + wrapAngle(facing - puppet.turn), RATES.turn, dt);
    draw(kind, puppet, dt, time + monster, near);
    return puppet;
  };

  const actorsFeet = kinds.map(({ stances }) => new Footing(stances));
  const perform = ({ monster, at: mark, facing, pose }: Actor, { dt, time }: Frame): void => {
    const kind = MONSTER_IDS.indexOf(monster);
    at.copy(mark);
    draw(kinds[kind], { footing: actorsFeet[kind], pose, turn: facing }, dt, time, true);
  };

  const drawThoseInSight = (frame: Frame): void => {
    const seen: { monster: Entity; distance: number }[] = [];
    for (const monster of world.query(Monster)) {
      const distance = placeOf(monster).distanceTo(camera.position);
      const reaching = distance < ARMS_REACH && plan.sees(at, camera.position);
      if (sight.shows(at) || reaching) seen.push({ monster, distance });
    }
    seen.sort((a, b) => a.distance - b.distance).splice(MOST_DRAWN);
    puppets = new Map(
      seen.map(({ monster, distance }, rank) => [
        monster,
        animate(monster, frame, rank < NEAR.most && distance < NEAR.metres),
      ]),
    );
  };

  view.onRestore(() => puppets.clear());
  view.onFrame((frame) => {
    if (stage.tableau) for (const actor of stage.tableau.actors) perform(actor, frame);
    else drawThoseInSight(frame);
    for (const { batches } of kinds) for (const each of batches) each.flush();
  });
}
