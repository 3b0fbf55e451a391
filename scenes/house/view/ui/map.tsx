import type { VNode } from 'preact';
import { Look } from '../../../../components/house/actions';
import type { HouseRoom } from '../../../../components/house/layout/layout';
import { roomsOnTheWay, roomsToTry } from '../../../../components/house/leads';
import { Progress } from '../../../../components/house/progress';
import { HOUSE } from '../../../../components/house/rules/look';
import { ITEMS, ROOM_NAMES } from '../../../../components/house/rules/story';
import { roomName } from '../../../../components/house/wording';
import type { Stage } from '../stage';
import { colourOf, friendsOf } from '../team';

const STOREYS = ['Ground floor', 'Upstairs'] as const;
const LEAST_METRES = 18;
/** Lettering keeps its size on the page, however large the floor. */
const LETTERS_ACROSS = 23;
const WITH_MARGIN = 1.12;

interface MappedRoom extends HouseRoom {
  readonly seen: boolean;
  /** The objective is waiting for something in it. */
  readonly wanted: boolean;
}

function Chamber({ room, named }: { room: MappedRoom; named: boolean }): VNode {
  const { id, x, z, width, depth, area, stairs, seen, wanted } = room;
  return (
    <g data-unseen={!seen || undefined} data-wanted={wanted || undefined}>
      <rect x={x} y={z} width={width} height={depth} />
      {stairs && <path class="house-treads" d={`M${x + width / 2} ${z}v${depth}`} stroke-width={width} />}
      {named && (id === area || id in ROOM_NAMES || wanted) && (
        <text transform={`translate(${x + width / 2} ${z + depth / 2}) rotate(${stairs ? -90 : 0})`}>
          {roomName(room)}
        </text>
      )}
    </g>
  );
}

/** One storey: the rooms that have been found and those to try next, with doors, locks and the team. */
function Storey({ stage, storey }: { stage: Stage; storey: number }): VNode | null {
  const { view, layout, plan, endless } = stage;
  const { roomsSeen, locksSeen } = view.world.read(Progress);
  const toTry = endless ? [] : roomsToTry(view.world);
  const onTheWay = endless ? [] : roomsOnTheWay(view.world, plan.roomAt(view.positionOf(view.player)));
  const drawn = [...new Set([...toTry, ...onTheWay, ...roomsSeen])];
  const rooms = drawn
    .map((index) => ({ ...layout.rooms[index], seen: roomsSeen.includes(index), wanted: toTry.includes(index) }))
    .filter((room) => room.storey === storey || (room.stairs && !endless));
  if (!rooms.some((room) => room.storey === storey)) return null;
  const [west, north] = [Math.min(...rooms.map(({ x }) => x)), Math.min(...rooms.map(({ z }) => z))];
  const [east, south] = [
    Math.max(...rooms.map(({ x, width }) => x + width)),
    Math.max(...rooms.map(({ z, depth }) => z + depth)),
  ];
  const side = Math.max(LEAST_METRES, east - west, south - north) * WITH_MARGIN;
  const ways = layout.doorways
    .map((doorway, index) => ({ ...doorway, ...plan.opening(index), index, locked: plan.door(index) === 'locked' }))
    .filter(
      (way) =>
        way.storey === storey &&
        (way.rooms.some((room) => roomsSeen.includes(room)) || way.rooms.every((room) => drawn.includes(room))) &&
        !(way.style === 'shelves' && way.locked),
    );
  const locks = ways.filter(({ locked, index }) => locked && locksSeen.includes(index));
  const needs = [...new Set(locks.flatMap((lock) => lock.needs ?? []))];
  const team = [...friendsOf(stage), view.player]
    .map((player) => ({ player, ...view.positionOf(player), yaw: view.world.read(Look).yaw[player] }))
    .filter(({ y }) => Math.round(y / HOUSE.storeyHeight) === storey);
  return (
    <figure class="house-map">
      <svg
        viewBox={`${(west + east - side) / 2} ${(north + south - side) / 2} ${side} ${side}`}
        font-size={side / LETTERS_ACROSS}
        role="img"
        aria-label="The rooms that you have found"
      >
        {rooms.map((room) => (
          <Chamber key={room.id} room={room} named={!endless} />
        ))}
        {ways.map(({ x, z, axis, width, index }) => (
          <path
            key={index}
            class="house-way"
            d={axis === 'z' ? `M${x - width / 2} ${z}h${width}` : `M${x} ${z - width / 2}v${width}`}
          />
        ))}
        {locks.map((lock) => (
          <g key={lock.index} class="house-lock" transform={`translate(${lock.x} ${lock.z})`}>
            <circle r={(side / LETTERS_ACROSS) * 0.62} />
            <text>{lock.needs && needs.indexOf(lock.needs) + 1}</text>
          </g>
        ))}
        {team.map(({ player, x, z, yaw }) => (
          <path
            key={player}
            class={player === view.player ? 'house-me' : 'house-friend'}
            fill={colourOf(view.world, player)}
            d="M0 -1L.7 .8L0 .4L-.7 .8Z"
            transform={`translate(${x} ${z}) rotate(${(-yaw * 180) / Math.PI}) scale(${side / 28})`}
          />
        ))}
        {endless && (
          <text x={(west + east) / 2} y={(north + south - side) / 2 + side / LETTERS_ACROSS / 2}>
            north
          </text>
        )}
      </svg>
      <figcaption>
        {!endless && <b>{STOREYS[storey]}</b>}
        {rooms.some(({ wanted }) => wanted) && <em>Shaded: try here next</em>}
        {needs.map((item, index) => (
          <span key={item}>
            {index + 1}: needs the {ITEMS[item].name}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

export function HouseMap({ stage }: { stage: Stage }): VNode {
  return (
    <div class="house-maps">
      {STOREYS.map((name, storey) => (
        <Storey key={name} stage={stage} storey={storey} />
      ))}
    </div>
  );
}
