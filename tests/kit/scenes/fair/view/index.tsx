import { FloorPlan } from 'nightloop';
import { buildMesh, buildPlan, defineView } from 'nightloop/browser';
import { Ask, Choose, Gem, Offer } from '../scene';

const BURST = { count: 80, colour: ['#ffb040', '#40b0ff'], speed: 6, size: 0.15, seconds: 2, gravity: 0 };

export default defineView({
  title: 'Fair',
  mount(view) {
    const { world } = view;
    const gem = buildMesh((model) =>
      model.lathe({ colour: '#ffffff', glow: 0.5 }, [0, 0, 0.2, 0.2, 0, 0.4], [0, 0, 0], 4),
    );
    view.root.add(buildPlan(world.read(FloorPlan), { height: 2.5 }).mesh());
    view.instances([Gem], gem.mesh(), (entity, copy) => copy.tint.set(entity % 2 ? '#ff2040' : '#20ff80'));
    const pools = (['spark', 'flake', 'smoke'] as const).map((look) => view.particles({ look }));
    pools.forEach((pool, at) =>
      pool.burst({ x: 3 + at * 3.5, y: 1, z: 4 }, { ...BURST, ...(at === 2 && { size: 0.6 }) }),
    );
    const labels = view.labels();
    labels.float({ x: 6, y: 1, z: 0 }, 'مرحبا 世界 👋', { size: 1.2, seconds: 3 });
    view.onFrame(() => {
      for (const entity of world.query(Gem)) {
        const at = view.positionOf(entity);
        labels.bar(at, (entity % 11) / 10, { above: 0.6 });
        labels.text(at, `Zoë ${entity}`, { above: 1, colour: '#ffe080' });
      }
    });
    view.lights.sky.intensity = 1.5;
    view.camera.position.set(1.5, 12, 11);
    view.camera.lookAt(1.5, 0, 0);
    Object.assign(globalThis, { fair: view });

    const lessons = view.teach([{ name: 'ask', action: Ask, text: 'Ask' }]);
    const offer = view.signal(() => world.read(Offer));
    const Hud = () => (
      <>
        <p class="lesson">{lessons.value[0]?.text}</p>
        <p class="chosen">{offer.value.chosen}</p>
        {offer.value.open && (
          <nav data-menu="hold">
            {[0, 1, 2].map((boon) => (
              <button key={boon} type="button" onClick={() => view.cmd(Choose, { boon })}>
                Boon {boon}
              </button>
            ))}
          </nav>
        )}
      </>
    );
    view.hud(<Hud />);
  },
});
