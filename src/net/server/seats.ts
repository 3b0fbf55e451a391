import { createHash } from 'node:crypto';
import { InputError } from '../../errors';
import { COOP } from '../protocol';
import type { Member } from './stored-room';

export interface Seat<Client> extends Member {
  client: Client | undefined;
  droppedAt: number;
  lineId?: string;
}

export const playerIdOf = (key: string): string => createHash('sha256').update(key).digest('base64url');

/** Who has which slot. A seat is held by a player's key, not by a socket, so coming back never waits for a drop. */
export class Seats<Client> {
  readonly #bySlot = new Map<number, Seat<Client>>();

  constructor(
    private readonly slots: number,
    members: readonly Member[],
  ) {
    for (const member of members.filter(({ slot }) => slot < slots))
      this.#bySlot.set(member.slot, { ...member, client: undefined, droppedAt: Date.now() });
  }

  get taken(): Seat<Client>[] {
    return [...this.#bySlot.values()].filter(({ seated }) => seated).sort((a, b) => a.slot - b.slot);
  }

  get connected(): Seat<Client>[] {
    return this.taken.filter(({ client }) => client);
  }

  get members(): Member[] {
    return [...this.#bySlot.values()].map(({ id, slot, name, seated }) => ({ id, slot, name, seated }));
  }

  of(client: Client): Seat<Client> | undefined {
    return this.taken.find((seat) => seat.client === client);
  }

  /**
   * The player's own slot, else one never used, else one that was left. Between runs no body waits for a player who
   * is away, so theirs may be taken too. Throws an `InputError` if there is none.
   */
  slotFor(id: string, playing: boolean): number {
    const all = Array.from({ length: this.slots }, (_, slot) => this.#bySlot.get(slot));
    const slot = [
      all.findIndex((seat) => seat?.id === id),
      all.indexOf(undefined),
      all.findIndex((seat) => !seat?.seated),
      all.findIndex((seat) => !playing && !seat?.client),
    ].find((found) => found >= 0);
    if (slot === undefined) throw new InputError(`This room is full: it has ${this.slots} players.`);
    return slot;
  }

  /** Also returns the socket that the player had until now, if it is still open. */
  take(slot: number, id: string, name: string, client: Client): { seat: Seat<Client>; ousted: Client | undefined } {
    const before = this.#bySlot.get(slot);
    const own = before?.id === id ? before : undefined;
    const seat = { id, slot, name: name || own?.name || defaultName(slot), seated: true, client, droppedAt: 0 };
    this.#bySlot.set(slot, seat);
    return { seat, ousted: own?.client };
  }

  overdue(): Seat<Client>[] {
    return this.taken.filter(({ client, droppedAt }) => !client && Date.now() - droppedAt >= COOP.graceSeconds * 1000);
  }
}

export const defaultName = (slot: number): string => `Player ${slot + 1}`;
