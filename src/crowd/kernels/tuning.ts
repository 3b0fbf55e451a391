// The crowd's rule table. Metres and seconds.

/** Weights A*'s estimate: routes come out a few percent longer than the shortest, for a third of the work. */
export const ROUTE_GREED: f32 = 1.3;
/** The links that one chunk may settle in a tick, and for any one goal. Requests past either are shared out later. */
export const CHUNK_EFFORT = 24000;
export const GOAL_EFFORT = 1200;
/** A field serves a walker whose goal is no further from the field's than this share of its own way. */
export const FIELD_DRIFT: f32 = 0.25;
/** A follower looks where its target is on every fourth tick within the first, every sixteenth within the second, and beyond that every 64th. */
export const FOLLOW_CLOSELY: f32 = 4;
export const FOLLOW_LOOSELY: f32 = 14;
/** A follower's route is soon out of date, so it is given only this many steps. */
export const FOLLOWER_STEPS = 12;
/** The last steps of a partial route are only there to look ahead along. */
export const LOOK_AHEAD = 3;

/** A walker aims this far past a portal, so that it goes through at speed. */
export const OVERSHOOT: f32 = 0.1;
/** It keeps this far from a wall on its right, and leaves this many radii on its left for oncoming traffic. */
export const SHOULDER: f32 = 0.06;
export const ONCOMING_LANE: f32 = 1.7;
/** One with room who brushes a wall steers off it at this speed, until its neighbours are next looked at. */
export const WALL_VEER: f32 = 0.4;

/** How quickly, per second, velocity and heading follow the wish, and a thrown walker slows. */
export const AGILITY: f32 = 14;
export const TURN_RATE: f32 = 9;
export const THROWN_DRAG: f32 = 4;
/** Below this speed it finds its feet. */
export const THROWN_SPEED: f32 = 1.5;
/** The share of their closing speed that two who collide part with. Were they to stick, a blast would heap a pack up. */
export const BOUNCE: f32 = 0.9;
/** Near its goal, its speed is at most this much for each metre left, and the least. */
export const BRAKING: f32 = 6;
export const LEAST_APPROACH: f32 = 0.3;
/** One who stands, or is slow, gives way at up to this speed. */
export const GIVE_WAY: f32 = 1.5;

export const LEAP_REACH: f32 = 0.35;
export const LEAP_SPEED: f32 = 4;
/** The top of a leap's arc, as a share of the ground that it covers. */
export const LEAP_ARC: f32 = 0.2;
/** One who presses on an obstacle says so this often. */
export const OBSTACLE_SECONDS: f32 = 0.5;

/** Every walker moves on every tick. Its neighbours are looked at once in this many, and more often in a crowd. */
export const FREE_TICKS = 6;
export const CROWDED_TICKS = 3;
/** Two of the mesh's own size heed each other within this many radii. */
export const SPACING: f32 = 3;

/** With room: scales the push, in metres a second, between two that are too near. */
export const REPULSION: f32 = 3.5;
/** The share of that push which is added at right angles, so that two who meet pass on the same side. */
export const VEER: f32 = 0.9;
/** A walker is crowded where its neighbours' closeness adds up to this. One that it just touches counts 0.55. */
export const CRUSH: f32 = 2.8;
/** Below this much it is not pushed at all, so that those who stand near each other stop drifting apart. */
export const LEAST_COMPANY: f32 = 0.25;
/** This much is a crowd to one who was sent to a point, and is this near to it. */
export const CRUSH_AT_GOAL: f32 = 0.8;
export const AT_GOAL: f32 = 1.5;
/** It is crowded too once they have pressed it to a wall for this long, in one cell. */
export const PINNED_SECONDS: f32 = 0.9;

/** In a crowd: it stays packed with this many touching it. */
export const PACKED_CONTACTS: f32 = 3;
/** One who queues would take this long to close the gap ahead, and stops dead this far into the one ahead. */
export const HEADWAY_SECONDS: f32 = 0.12;
export const QUEUE_SLACK: f32 = 0.05;
/** The push, in metres a second, between two on one spot. It falls to nothing where they just touch. */
export const STIFFNESS: f32 = 3;
/** One who stands in a pack is not moved by less push than this, or the pack would churn until all had had their turn. */
export const FOOTING: f32 = 0.3;
/** Strangers may squeeze past each other, as near as this share of their radii together. */
export const SQUEEZE: f32 = 0.4;
/** How hard they turn to their right to do it, as a share of their speed. */
export const SIDESTEP: f32 = 0.6;
/** One who is held up for this long, and not in a queue, starts to force its way. */
export const PATIENCE_SECONDS: f32 = 0.8;
/** One with no more than this share of two bodies' mass gets out of the other's way. */
export const OUTWEIGHED: f32 = 0.3;
/** It does that at this speed. */
export const DODGE: f32 = 1.2;
/** A flat side of a pack leans 1.7 on one in it. Past this much it is a flank, and each 1 more is worth this share of its speed. */
export const FLANK: f32 = 1;
export const OUTFLANKING: f32 = 2;
/** Nobody does that this near to the goal, where it would only circle. */
export const CORE: f32 = 2.5;
/** With this many touching it, overlaps counted over, it is in a heap. */
export const HEAP_CONTACTS: f32 = 9;
