// All that TypeScript calls, and the variables that it sets to say where things lie.
export { setBucketLists, setBuckets } from '../../nav/kernels/buckets';
export {
  addSource,
  beginField,
  dropField,
  fieldAt,
  fields,
  growField,
  spendEffort,
  takeReading,
} from '../../nav/kernels/fields';
export { margins } from '../../nav/kernels/funnel';
export { setFrontier } from '../../nav/kernels/heap';
export { forgetIslands } from '../../nav/kernels/islands';
export { cellBuckets, roomAt } from '../../nav/kernels/locate';
export {
  cellCapacity,
  cells,
  clearance,
  doors,
  fetched,
  hasHeights,
  headroom,
  leeway,
  linkCapacity,
  links,
  tolerance,
} from '../../nav/kernels/mesh';
export { neighbourStarts, neighbours } from '../../nav/kernels/neighbourhood';
export * from '../../nav/kernels/queries';
export { roomBuckets, roomCellAreas, roomCellStarts, roomCells, rooms, walled } from '../../nav/kernels/rooms';
export { ownSearch, wedge } from '../../nav/kernels/search';
export { obstacleEntries, occluderBuckets } from '../../nav/kernels/sight';
export { doorwayRooms, doorways, exitStarts, exits, spread, spreadFrom } from '../../nav/kernels/sound';
export { beginVisits, visit, visitMarks, visitQueue } from '../../nav/kernels/visits';
export * from '../../nav/kernels/write-mesh';
export { advance, batchLists } from './advance';
export { bodies, neighbourLists } from './avoidance';
export { chosen, chosenTasks, countBodies, emptyPages, gatherBodies, serveBand } from './bands';
export {
  goalKind,
  goalOrNearest,
  goalRank,
  goalSpeed,
  goalStatus,
  goalTarget,
  goalWithin,
  goalX,
  goalY,
  goalZ,
  headingX,
  headingZ,
  isPlaced,
  isWalker,
  mobilityFor,
  positionX,
  positionY,
  positionZ,
  reports,
  solidHeight,
  solidMass,
  solidRadius,
  walkerAimStep,
  walkerAimX,
  walkerAimZ,
  walkerCell,
  walkerCrowding,
  walkerDoorSeconds,
  walkerEndCell,
  walkerEndX,
  walkerEndZ,
  walkerFloorY,
  walkerHeld,
  walkerMaxX,
  walkerMaxZ,
  walkerMinX,
  walkerMinZ,
  walkerMotion,
  walkerPushX,
  walkerPushZ,
  walkerReach,
  walkerRoute,
  walkerRouting,
  walkerSlopeX,
  walkerSlopeZ,
  walkerStep,
  walkerSteps,
  walkerThrottle,
  walkerVelocityX,
  walkerVelocityZ,
  walkerWaited,
} from './columns';
export { forgetPlace, place, vacate } from './corridor';
export { limits } from './give-way';
export { packing, runs, sortGrid } from './grid';
export { beginLook, eyesTable, lookAll, nextSeen } from './look';
export { fillGrid, findNearest, found, listAlong, listWithin, ranks } from './nearby';
export { answerAlone, answerRequest, beginAnsweringAlone, goalTallies, listRequests, searchAlone } from './routing';
export { collectMarked, markOutside, marks } from './selection';
export {
  arrivals,
  board,
  clearSounds,
  loudestSound,
  markListeners,
  markLookers,
  postSights,
  postSound,
  roomHeads,
  seesEntity,
  setSightColumns,
  sightMap,
  sights,
  soundMap,
  sounds,
} from './sensors';
export { backOff, keepWideOffWalls } from './step';
