declare module '*?level' {
  const level: import('nightloop/levels').Level;
  export default level;
}

declare module '*&level' {
  const level: import('nightloop/levels').Level;
  export default level;
}
