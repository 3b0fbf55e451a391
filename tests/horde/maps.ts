export const gridMap = (rows: string[]) =>
  `type octile\nheight ${rows.length}\nwidth ${rows[0].length}\nmap\n${rows.join('\n')}\n`;

/** A closed cell on the left, and a winding hall on the right. */
export const ISLANDS = gridMap([
  '...@........................',
  '...@........................',
  '...@........................',
  '@@@@@@@@@@@@@@@@@@@@@@@@....',
  '@@@@@@@@@@@@@@@@@@@@@@@@....',
  '@@@@........................',
  '@@@@........................',
  '@@@@........................',
]);
