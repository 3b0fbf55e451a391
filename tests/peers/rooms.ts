// `npm run bench:rooms [-- ROOMS]`: one server process, on loopback, under rooms of four who replay a bot's input.
import { fork } from 'node:child_process';
import { WebSocket } from 'ws';
import house from '../../scenes/house/scene';
import { compileScene } from '../../src/cli/project/load-scene';
import { findScene } from '../../src/cli/project/project';
import { FrameClock } from '../../src/loop/frame-clock';
import { startRuntime } from '../../src/loop/runtime';
import { connect } from '../../src/net/connection';
import { packFrames } from '../../src/net/input-queue';
import { secret } from '../../src/net/protocol';

const ROOMS = Number(process.argv[2] ?? 20);
const SECONDS = { warmUp: 10, timed: 20 };
const sleep = (seconds: number) => new Promise((done) => setTimeout(done, seconds * 1000));

/** Counts what really arrives on the sockets. */
let bytesReceived = 0;
globalThis.WebSocket = class extends WebSocket {
  constructor(...given) {
    super(...given);
    this.on('message', ({ byteLength }) => {
      bytesReceived += byteLength;
    });
  }
};

const recorded = await startRuntime(house, { bot: 'solver', options: { monsters: false } });
recorded.step(60 * 120);
const { journal, simulation } = recorded;
const frameAt = (tick: number) =>
  journal.frames.subarray(journal.offsetOf(tick), journal.offsetOf(tick) + simulation.layout.width);

const REPORT_CPU =
  "data:text/javascript,process.on('message', () => process.send({ ...process.cpuUsage(), rss: process.memoryUsage.rss() }))";
const server = fork(
  'bin/nightloop.mjs',
  ['play', '--port', '0', '--rooms', String(ROOMS), '--room-folder', 'dist/rooms/stored'],
  {
    execArgv: ['--import', REPORT_CPU],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  },
);
process.on('exit', () => server.kill());
const address = await new Promise<string>((done) => server.stdout.on('data', (data) => done(/http\S+/.exec(data)[0])));
const { source } = await compileScene(findScene('house'));

const clients = [];
const batch = secret();
for (let seat = 0; seat < ROOMS * 4; seat++) {
  const { connection: room } = await connect(address, {
    scene: 'house',
    source,
    code: `${batch}-${seat >> 2}`,
    key: secret(),
    name: '',
    open: { seed: 1, options: {} },
  });
  const client = { room, tick: 0, at: 0, sent: 0 };
  room.onMessage(
    '*',
    (type, message) =>
      type === 'patch' && Object.assign(client, { tick: message.clock.tick, at: performance.now() / 1000 }),
  );
  clients.push(client);
}
for (const { room } of clients) room.send('start');
const clock = new FrameClock();
let due = 0;
setInterval(() => {
  for (due += clock.ticksDue(performance.now()); due >= 2; due -= 2) {
    for (const client of clients.filter(({ tick }) => tick > 0)) {
      client.room.send('input', packFrames(client.sent + 1, [frameAt(client.sent++), frameAt(client.sent++)]));
    }
  }
}, 4);

async function reading() {
  const { user, system, rss } = await new Promise((done) => server.once('message', done).send('usage'));
  return {
    at: performance.now() / 1000,
    cpu: (user + system) / 1e6,
    rss,
    bytes: bytesReceived,
    patches: clients.map(({ tick, at }) => ({ tick, at })),
  };
}
await sleep(SECONDS.warmUp);
const before = await reading();
await sleep(SECONDS.timed);
const after = await reading();
const seconds = after.at - before.at;
const rates = after.patches.map(
  ({ tick, at }, seat) => (tick - before.patches[seat].tick) / (at - before.patches[seat].at) || 0,
);
console.log(`${ROOMS} rooms of four, over ${seconds.toFixed(0)} s
slowest room   ${Math.min(...rates).toFixed(1)} ticks a second
server CPU     ${((100 * (after.cpu - before.cpu)) / seconds).toFixed(0)}% of one core, ${Math.round(after.rss / 1e6)} MB
to each client ${((after.bytes - before.bytes) / clients.length / seconds / 1000).toFixed(1)} KB/s`);
process.exit();
