import { Crowd, init, type NavMesh } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { WORKLOAD_MONSTERS } from '../../components/horde/workloads';
import { createRandom } from '../../src/math/random';
import type { Point } from '../../src/math/scalar';
import type { BuiltPlan } from '../../src/nav/nav-graph';
import { SHUT } from '../../src/plan/doorways';
import { statsOf } from '../../src/profile/stats';
import { Neighbourhood } from '../../systems/monsters/neighbourhood';

const RADIUS = 0.3;
/** DT_CROWD_SEPARATION alone: no avoidance, and none of the path optimisers, which is Recast at its fastest. */
const SEPARATION_ONLY = 4;
const [KIND] = WORKLOAD_MONSTERS.kinds;

/** Recast is handed the floor that our walkers' centres can reach, so both crowds have the same space. */
export async function navMeshOf({ mesh }: BuiltPlan) {
  await init();
  const positions: number[] = [];
  const indices: number[] = [];
  for (let cell = 0; cell < mesh.cellCount; cell++) {
    const [minX, minZ, maxX, maxZ] = mesh.cellBox.subarray(cell * 4, cell * 4 + 4);
    positions.push(minX, 0, minZ, minX, 0, maxZ, maxX, 0, maxZ, maxX, 0, minZ);
    indices.push(...[0, 1, 2, 0, 2, 3].map((corner) => cell * 4 + corner));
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

/** Times `Crowd.update` alone. Choosing each agent's next room is left outside the timed span. */
export function timeRecast(plan: BuiltPlan, navMesh: NavMesh, starts: Point[], warmUpTicks: number, ticks: number) {
  const crowd = new Crowd(navMesh, { maxAgents: starts.length, maxAgentRadius: RADIUS });
  const { random, randomIndex } = createRandom(1, 'recast');
  const near = new Neighbourhood(plan);
  const settings = {
    radius: RADIUS,
    height: 1.8,
    maxSpeed: KIND.speed.patrol,
    maxAcceleration: 20,
    collisionQueryRange: 3.2 * RADIUS,
    separationWeight: 1,
    updateFlags: SEPARATION_ONLY,
  };
  const agents = starts.map((start) => crowd.addAgent(start, settings));
  const goals = [...starts];
  const samples = new Float64Array(ticks);
  for (let tick = -warmUpTicks; tick < ticks; tick++) {
    if (tick % 10 === 0) {
      agents.forEach((agent, index) => {
        const at = agent.position();
        if (Math.hypot(at.x - goals[index].x, at.z - goals[index].z) > 0.5) return;
        const rooms = near.around(plan.roomAt(goals[index]), KIND.roamDoorways, SHUT, plan.rooms.count);
        goals[index] = plan.spotIn(near.rooms[randomIndex(rooms)], random) ?? goals[index];
        agent.requestMoveTarget(goals[index]);
      });
    }
    const start = performance.now();
    crowd.update(1 / 60);
    if (tick >= 0) samples[tick] = performance.now() - start;
  }
  const meanSpeed =
    agents.reduce((sum, agent) => sum + Math.hypot(agent.velocity().x, agent.velocity().z), 0) / agents.length;
  crowd.destroy();
  return { tickMs: statsOf(samples), meanSpeed };
}
