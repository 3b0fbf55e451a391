import house from '../../scenes/house/scene';
import { prepareRuntime, startRuntime } from '../../src/loop/runtime';
import { createRandom } from '../../src/math/random';
import { Authority } from '../../src/net/authority';
import { packFrames } from '../../src/net/input-queue';
import { Replica } from '../../src/net/replica';

/** A room, of the House unless told, with no sockets: messages take `lagTicks` each way, and time is stepped by hand. */
export async function party({ scene = house, seed = 1, options = {}, lagTicks = 6 } = {}) {
  const authority = new Authority(await startRuntime(scene, { seed, options }));
  const members = [];
  let inFlight = [];
  let now = 0;
  const later = (deliver) => inFlight.push({ due: now + lagTicks, deliver });

  async function join(slot, bot = undefined) {
    const replica = new Replica(await prepareRuntime(scene, { seed, options }), slot);
    const { world } = replica.runtime;
    const member = {
      replica,
      world,
      controls: replica.runtime.controls(slot),
      behind: true,
      silent: false,
      copies: 1,
      bytes: 0,
      think: undefined,
    };
    member.begin = () => {
      replica.runtime.adoptLooks();
      const cmd = ({ name }, payload) => later(() => authority.command(slot, name, payload));
      return bot
        ? scene.bots[bot]({
            world,
            slot,
            controls: member.controls,
            random: createRandom(seed, slot),
            lagTicks: replica.lagTicks,
            cmd,
          })
        : () => undefined;
    };
    members[slot] = member;
    authority.seat(slot, `Guest ${slot}`);
    return member;
  }

  function step(ticks = 1) {
    for (const end = now + ticks; now < end; now++) {
      const due = inFlight.filter((message) => message.due <= now);
      inFlight = inFlight.filter((message) => message.due > now);
      for (const { deliver } of due) deliver();
      members.forEach((member, slot) => {
        if (!member.replica.player || member.silent || member.world.outcome !== 'running') return;
        member.think ??= member.begin();
        member.think(member.replica.player);
        const { number, words } = member.replica.tick();
        for (let copy = 0; copy < member.copies; copy++)
          later(() => authority.queues[slot].receive(packFrames(number, [words])));
      });
      const patch = authority.runtime.world.outcome === 'running' && authority.step();
      members.forEach((member) => {
        if (!patch) return;
        const sent = member.behind ? authority.whole() : patch;
        member.behind = false;
        later(() => member.replica.apply(sent));
      });
    }
  }
  return { authority, world: authority.runtime.world, join, step };
}
