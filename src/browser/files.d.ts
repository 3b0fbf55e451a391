declare module '*.css' {
  const text: string;
  export default text;
}

declare module 'n8ao' {
  import type { Pass } from 'postprocessing';
  import type { Camera, Scene } from 'three';

  export class N8AOPostPass extends Pass {
    constructor(scene: Scene, camera: Camera, width?: number, height?: number);
    configuration: { aoRadius: number; intensity: number; halfRes: boolean; gammaCorrection: boolean };
  }
}

declare module '*.glb' {
  const url: string;
  export default url;
}
