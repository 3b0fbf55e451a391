/** In a page: plays past the hive's change of level, and on until a worker has taken a chunk. */
export function playUntilShared() {
  const shared = () =>
    nightloop
      .profile()
      .threads.lanes.slice(1)
      .some(({ workingMs }) => workingMs.max > 0);
  nightloop.step(30);
  while (!shared()) {
    if (nightloop.tick > 3000) throw new Error('No worker took a chunk.');
    nightloop.step(10);
  }
  return { tick: nightloop.tick, hash: nightloop.hash() };
}
