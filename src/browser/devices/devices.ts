import type { Binding } from '../../input/actions';
import { focusScope, moveFocus, type Way } from '../ui/focus';
import type { ActionMap } from './action-map';
import { learnKeycap, readKeyboardLayout } from './bindings';
import { CENTRED, readGamepads } from './gamepad';
import { MouseFilter } from './mouse-filter';

const MOUSE_RADIANS_A_PIXEL = 0.0022;
const MENU_REPEAT = { firstSeconds: 0.4, thenSeconds: 0.12, tilt: 0.6 } as const;
const WAYS: Readonly<Record<string, Way>> = { Up: 'up', Down: 'down', Left: 'left', Right: 'right' };

export interface DeviceHost {
  /** True while a menu has the keys. */
  inMenu(): boolean;
  /** The runtime's own keys. Returns whether it took this one. */
  shortcut(binding: Binding): boolean;
}

const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLSelectElement ||
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !['range', 'checkbox'].includes(target.type));

/** Listens to keyboard, mouse and gamepads, for the game and for the menus. Touch is in `ui/touch`. */
export class Devices {
  /** Takes the next key or button, for rebinding. */
  capture: ((binding: Binding) => void) | undefined;
  readonly #mouse = new MouseFilter();
  #padDown: readonly Binding[] = [];
  #menuWay: Way | undefined;
  #repeatIn = 0;

  constructor(
    private readonly map: ActionMap,
    private readonly canvas: HTMLCanvasElement,
    private readonly host: DeviceHost,
  ) {
    void readKeyboardLayout();
    if (matchMedia('(pointer: coarse)').matches) map.device.value = 'touch';
    addEventListener('keydown', (event) => this.#keyDown(event));
    addEventListener('keyup', ({ code }) => map.set(code, false));
    addEventListener('blur', () => map.releaseAll());
    addEventListener(
      'pointerdown',
      ({ pointerType }) => this.#use(pointerType === 'mouse' ? 'keyboard' : 'touch'),
      true,
    );
    addEventListener('mousedown', (event) => this.#mouseDown(event));
    addEventListener('mouseup', ({ button }) => map.set(`Mouse${button}`, false));
    addEventListener('pointermove', (event) => this.#pointerMove(event));
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    document.addEventListener('pointerlockchange', () => this.#mouse.relock());
  }

  /** Once a frame. */
  poll(dt: number): void {
    const { down, left, right } = readGamepads();
    const { map } = this;
    map.sticks.pad = { left, right };
    if (down.length > 0 || left !== CENTRED || right !== CENTRED) this.#use('gamepad');
    for (const binding of this.#padDown) if (!down.includes(binding)) map.set(binding, false);
    for (const binding of down) if (!this.#padDown.includes(binding)) this.#padPress(binding);
    this.#padDown = down;

    const tilted = Math.abs(left.x) > Math.abs(left.y) ? (left.x > 0 ? 'right' : 'left') : left.y > 0 ? 'up' : 'down';
    const pressed = down.map((binding) => WAYS[binding.slice('Pad'.length)]).find(Boolean);
    const way = pressed ?? (Math.hypot(left.x, left.y) > MENU_REPEAT.tilt ? tilted : undefined);
    this.#repeatIn -= dt;
    if (way && (way !== this.#menuWay || this.#repeatIn <= 0)) {
      this.#repeatIn = way === this.#menuWay ? MENU_REPEAT.thenSeconds : MENU_REPEAT.firstSeconds;
      moveFocus(way);
    }
    this.#menuWay = way;
    map.flush(dt);
  }

  #use(device: ActionMap['device']['value']): void {
    this.map.device.value = device;
  }

  #padPress(binding: Binding): void {
    const focused = document.activeElement;
    if (this.capture) this.capture(binding);
    else if (this.host.shortcut(binding)) return;
    else if (binding === 'PadA' && focused instanceof HTMLElement && focusScope()?.contains(focused)) focused.click();
    else if (!this.host.inMenu()) this.map.set(binding, true);
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    if (event.metaKey || (event.ctrlKey && !code.startsWith('Control')) || event.defaultPrevented) return;
    this.#use('keyboard');
    learnKeycap(event);
    const way = code.startsWith('Arrow') ? WAYS[code.slice('Arrow'.length)] : undefined;
    const worksFocus =
      ['Enter', 'Space', 'Tab'].includes(code) &&
      (focusScope()?.contains(document.activeElement) ||
        (code !== 'Space' && document.activeElement?.closest('.nl-overlay')));
    if (this.capture) {
      if (!repeat) this.capture(code);
    } else if (repeat || !this.host.shortcut(code)) {
      if (isTyping(event) || worksFocus) return;
      if (way && focusScope()) moveFocus(way);
      else if (this.host.inMenu() || !this.map.isBound(code)) return;
      else if (!repeat) this.map.set(code, true);
    }
    event.preventDefault();
  }

  #mouseDown(event: MouseEvent): void {
    if (this.capture) this.capture(`Mouse${event.button}`);
    else if (event.target === this.canvas && !this.host.inMenu() && this.map.device.peek() !== 'touch') {
      this.map.set(`Mouse${event.button}`, true);
    }
  }

  #pointerMove({ pointerType, movementX, movementY, clientX, clientY }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    if (movementX || movementY) this.#use('keyboard');
    if (document.pointerLockElement) {
      const { x, y } = this.#mouse.pass(movementX, movementY);
      this.map.turn(x * MOUSE_RADIANS_A_PIXEL, -y * MOUSE_RADIANS_A_PIXEL);
    } else this.map.pointer = { x: (2 * clientX) / innerWidth - 1, y: 1 - (2 * clientY) / innerHeight };
  }
}
