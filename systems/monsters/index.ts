export {
  Commandeered,
  Goal,
  Mind,
  MONSTER_PARTS,
  MONSTER_STATES,
  Monster,
  monsterAt,
  Percept,
  Prey,
  STATE,
  STATUS,
  Walker,
  walkerAt,
  walkTo,
} from '../../components/monsters/components';
export { Attack, DoorPushed, GaveUp, LostSight, Noise, Spotted, Struck } from '../../components/monsters/events';
export { MonsterBrain } from '../../components/monsters/policy';
export {
  type Difficulty,
  defineSenses,
  MonsterRules,
  type MonsterTables,
  type Senses,
} from '../../components/monsters/rules';
export { Brain } from './brain';
export { Movement } from './movement';
export { Navigation } from './navigation';
export { OpenDoors } from './open-doors';
export { Perception } from './perception';
export { Strike } from './strike';
