// First-person controls and nothing else, for the tests of devices.
import { defineButton, defineLook, defineScene, defineStick, Player } from 'nightloop';

export default defineScene({
  name: 'corridor',
  uses: [
    defineStick('walk', { label: 'Walk', side: 'left', keys: ['wasd'] }),
    defineLook('look'),
    defineButton('run', { label: 'Run', bindings: ['ShiftLeft'] }),
    defineButton('toss', { label: 'Toss', bindings: ['Mouse0'] }),
  ],
  setup: (world) => void world.spawn(Player),
  systems: [],
});
