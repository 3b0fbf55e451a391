import { InputError } from '../errors';
import { bench } from './bench/bench';
import { replay } from './headless/replay';
import { run } from './headless/run';
import { create } from './project/create';
import { packageVersion } from './project/load-scene';
import { dev, play, publish } from './serve/serve';
import { describeFault } from './terminal/fault';

const COMMANDS: readonly { name: string; does: string; start(words: readonly string[]): Promise<void> }[] = [
  { name: 'play', does: 'Serve the built games', start: play },
  { name: 'bench', does: 'Time a scene headless', start: bench },
  { name: 'run', does: 'Play a scene headless, with a bot', start: run },
  { name: 'replay', does: 'Replay, check and profile a recording', start: replay },
  { name: 'create', does: 'Start a game of your own', start: create },
  { name: 'dev', does: 'Serve the games from source, with hot reload', start: dev },
  { name: 'build', does: 'Write the games as a static site', start: publish },
];

async function main([name, ...words]: readonly string[]): Promise<void> {
  const command = COMMANDS.find((each) => each.name === name);
  if (command) await command.start(words);
  else if (name === '--version') console.log(packageVersion());
  else if (name === undefined || ['help', '--help', '-h'].includes(name)) {
    const lines = COMMANDS.map((each) => `  ${each.name.padEnd(8)}${each.does}`);
    console.log(`Usage: nightloop <command> [flags]\n\n${lines.join('\n')}\n\nEach command takes --help.`);
  } else
    throw new InputError(
      `There is no command "${name}". The commands are: ${COMMANDS.map((each) => each.name).join(', ')}.`,
    );
}

process.setSourceMapsEnabled(true);
try {
  await main(process.argv.slice(2));
} catch (error) {
  console.error(describeFault(error));
  process.exitCode = error instanceof InputError ? 2 : 1;
}
