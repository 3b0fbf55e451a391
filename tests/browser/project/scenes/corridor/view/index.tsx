import './style.css';
import { defineButton } from 'nightloop';
import { defineView } from 'nightloop/browser';

const OpenMap = defineButton('map', { label: 'Map', bindings: ['KeyM'] });

export default defineView({
  title: 'Corridor',
  actions: [OpenMap],
  sounds: { hum: { seconds: 0.1, make: () => (time) => Math.sin(time * 2000) } },
  mount(view) {
    window.showMap = () =>
      view.panel(
        <div class="corridor-map">
          <button type="button">Zoom</button>
        </div>,
      );
    view.input.onPress(OpenMap, () => view.panel(undefined));
  },
});
