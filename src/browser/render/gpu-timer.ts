interface TimerExtension {
  readonly TIME_ELAPSED_EXT: number;
  readonly GPU_DISJOINT_EXT: number;
}

const MOST_IN_FLIGHT = 4;

/** Times frames on the GPU, where the browser allows it. Results arrive some frames late. */
export class GpuTimer {
  /** Undefined until there is a result. */
  latestMs: number | undefined;
  readonly #extension: TimerExtension | null;
  readonly #pending: WebGLQuery[] = [];

  constructor(private readonly gl: WebGL2RenderingContext) {
    this.#extension = gl.getExtension('EXT_disjoint_timer_query_webgl2');
  }

  get available(): boolean {
    return this.#extension !== null;
  }

  time(draw: () => void): void {
    const { gl } = this;
    const extension = this.#extension;
    if (extension) this.#collect(extension);
    if (!extension || this.#pending.length >= MOST_IN_FLIGHT) {
      draw();
      return;
    }
    const query = gl.createQuery();
    gl.beginQuery(extension.TIME_ELAPSED_EXT, query);
    draw();
    gl.endQuery(extension.TIME_ELAPSED_EXT);
    this.#pending.push(query);
  }

  #collect(extension: TimerExtension): void {
    const { gl } = this;
    while (this.#pending.length > 0 && gl.getQueryParameter(this.#pending[0], gl.QUERY_RESULT_AVAILABLE)) {
      const [query] = this.#pending.splice(0, 1);
      if (!gl.getParameter(extension.GPU_DISJOINT_EXT))
        this.latestMs = gl.getQueryParameter(query, gl.QUERY_RESULT) / 1e6;
      gl.deleteQuery(query);
    }
  }
}
