import { RunEnded } from 'nightloop';
import { defineView } from 'nightloop/browser';
import { Journey, Reach, TeamOptions, Wipe } from '../scene';

export default defineView({
  title: 'Team',
  endingDelay: 0.1,
  retryFromCheckpoint: true,
  startOptions: (options, records) => ({ ...options, losses: records.get('losses') ?? 0 }),
  mount(view) {
    const { world, records } = view;
    const { losses } = world.read(TeamOptions);
    view.on(RunEnded, () => view.isHost && records.update('losses', () => losses + 1));
    view.hud(
      <div style="margin-top:8em">
        <p>{view.signal(() => `${world.read(Journey).objectives} reached after ${losses} losses`)}</p>
        <button type="button" onClick={() => view.cmd(Reach, {})}>
          Reach
        </button>
        <button type="button" onClick={() => view.cmd(Wipe, {})}>
          Wipe
        </button>
      </div>,
    );
  },
});
