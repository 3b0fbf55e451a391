export {
  DoorPushed,
  follow,
  Goal,
  Movement,
  Navigation,
  ObstaclePushed,
  Solid,
  STATUS,
  shove,
  stop,
  Walker,
  walkerAt,
  walkTo,
} from 'nightloop';
export {
  Commandeered,
  Mind,
  MONSTER_PARTS,
  MONSTER_STATES,
  Monster,
  monsterAt,
  Percept,
  Prey,
  STATE,
} from '../../components/monsters/components';
export { Attack, GaveUp, LostSight, Noise, Spotted, StateChanged, Struck } from '../../components/monsters/events';
export { MonsterBrain } from '../../components/monsters/policy';
export {
  type Difficulty,
  defineSenses,
  MonsterRules,
  type MonsterTables,
  type Senses,
} from '../../components/monsters/rules';
export { Brain } from './brain';
export { OpenDoors } from './open-doors';
export { Perception } from './perception';
export { Strike } from './strike';
