import { Crowd, type CrowdAgent, init, type NavMesh } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { WORKLOAD_MONSTERS } from '../../components/horde/workloads';
import { packingOf } from '../../scenes/horde/packing';
import { FloorPlan, Goal, type NavGraph, type Plan, Position, pointOf, type Runtime } from '../../src/index';
import { createRandom } from '../../src/math/random';
import { heightIn } from '../../src/nav/geometry';
import { tablesOf } from '../../src/nav/tables';
import { statsOf } from '../../src/profile/stats';
import { Monster } from '../../systems/monsters/index';
import { detourMeshOf } from '../support/detour';

const RADIUS = 0.3;
const [KIND] = WORKLOAD_MONSTERS.kinds;
/** DT_CROWD_SEPARATION alone is Recast at its fastest. A siege adds DT_CROWD_OBSTACLE_AVOIDANCE, without which it collapses at once. */
const FLAGS = { patrol: 4, siege: 4 | 2 };

/** Recast bakes a mesh level's own triangles. Of any other it is handed the floor that our walkers' centres can reach. */
export async function navMeshOf(plan: Plan) {
  if (plan.mesh) return detourMeshOf(plan.mesh.baked);
  await init();
  const { cells } = tablesOf(plan).geometry;
  const positions: number[] = [];
  const indices: number[] = [];
  for (let cell = 0; cell < cells.count; cell++) {
    for (let corner = 0; corner < 4; corner++) {
      const [x, z] = [cells.get(cell, corner * 2), cells.get(cell, corner * 2 + 1)];
      positions.push(x, heightIn(cells, cell, x, z), z);
    }
    indices.push(...[0, 2, 1, 0, 3, 2].map((corner) => cell * 4 + corner));
  }
  const built = generateTiledNavMesh(positions, indices, {
    cs: 0.2,
    ch: 0.2,
    tileSize: 128,
    walkableRadius: 0,
    minRegionArea: 0,
    maxSimplificationError: 0.8,
  });
  if (!built.success) throw new Error(`Recast could not build its mesh: ${built.error}`);
  return built.navMesh;
}

/** Gives an agent that has arrived another room within as many doorways as ours roam. */
function patrolOrders(graph: NavGraph, agents: CrowdAgent[]) {
  const { neighbourStarts, neighbours } = tablesOf(graph.plan).lists;
  const { random, pick } = createRandom(1, 'recast');
  const besideOf = (room: number) =>
    neighbours.subarray(neighbourStarts[room] * 2, neighbourStarts[room + 1] * 2).filter((_, at) => at % 2 === 0);
  const goals = agents.map((agent) => agent.position());
  return (tick: number) =>
    agents.forEach((agent, index) => {
      const at = tick % 10 === 0 && agent.position();
      if (!at || Math.hypot(at.x - goals[index].x, at.z - goals[index].z) > 0.5) return;
      let rooms = [graph.roomAt(goals[index])];
      for (let doorway = 0; doorway < KIND.roamDoorways; doorway++)
        rooms = [...new Set(rooms.flatMap((room) => [room, ...besideOf(room)]))];
      goals[index] = graph.spotIn(pick(rooms), random) ?? goals[index];
      agent.requestMoveTarget(goals[index]);
    });
}

/** Our run goes on beside it, to move the prey. Once a second each agent is sent to where its twin's prey is. */
function siegeOrders(runtime: Runtime, agents: CrowdAgent[]) {
  const { world } = runtime;
  const monsters = world.query(Monster);
  return (tick: number) => {
    runtime.step();
    for (let index = tick % 60; index < agents.length; index += 60) {
      agents[index].requestMoveTarget(pointOf(world.read(Position), world.read(Goal).target[monsters[index]]));
    }
  };
}

/** Times `Crowd.update` alone, starting from where our monsters stand. Giving orders is left outside the timed span. */
export function timeRecast(
  runtime: Runtime,
  navMesh: NavMesh,
  workload: 'patrol' | 'siege',
  warmUpTicks: number,
  ticks: number,
) {
  const { world } = runtime;
  const monsters = world.query(Monster);
  const crowd = new Crowd(navMesh, { maxAgents: monsters.length, maxAgentRadius: RADIUS });
  const settings = {
    radius: RADIUS,
    height: 1.8,
    maxSpeed: workload === 'siege' ? KIND.speed.chase : KIND.speed.patrol,
    maxAcceleration: 20,
    collisionQueryRange: 3.2 * RADIUS,
    separationWeight: 1,
    updateFlags: FLAGS[workload],
  };
  const agents = Array.from(monsters, (monster) => crowd.addAgent(pointOf(world.read(Position), monster), settings));
  const order = workload === 'siege' ? siegeOrders(runtime, agents) : patrolOrders(world.read(FloorPlan), agents);
  const samples = new Float64Array(ticks);
  for (let tick = 0; tick < warmUpTicks + ticks; tick++) {
    order(tick);
    const start = performance.now();
    crowd.update(1 / 60);
    if (tick >= warmUpTicks) samples[tick - warmUpTicks] = performance.now() - start;
  }
  const places = agents.map((agent) => agent.position());
  const [x, y, z] = ['x', 'y', 'z'].map((axis) => Float32Array.from(places, (place) => place[axis]));
  const meanSpeed =
    agents.reduce((sum, agent) => sum + Math.hypot(agent.velocity().x, agent.velocity().z), 0) / agents.length;
  crowd.destroy();
  return { tickMs: statsOf(samples), meanSpeed, ...packingOf([...places.keys()], { x, y, z }) };
}
