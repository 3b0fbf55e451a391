import type { Binding } from '../../input/actions';
import { focusScope, moveFocus, type Way } from '../ui/focus';
import type { ActionMap } from './action-map';
import { learnKeycap, readKeyboardLayout } from './bindings';
import { CENTRED, Gamepads, type Tilt } from './gamepad';
import { MouseFilter } from './mouse-filter';

const MOUSE_RADIANS_A_PIXEL = 0.0022;
const MENU_REPEAT = { firstSeconds: 0.4, thenSeconds: 0.12, tilt: 0.6 } as const;
/** A stick must move this far to take over from another device, so that one that drifts does not. */
const STICK_IN_USE = 0.15;
const WAYS: Readonly<Record<string, Way>> = { Up: 'up', Down: 'down', Left: 'left', Right: 'right' };

export interface DeviceHost {
  /** True while a menu has the keys. */
  inMenu(): boolean;
  /** The content of the game's own page, if one is up. */
  panel(): unknown;
  /** The runtime's own keys. Returns whether it took this one. */
  shortcut(binding: Binding): boolean;
}

/** Takes keys and buttons in place of the game, for rebinding. */
export interface Capture {
  /** Undefined for a click or a touch elsewhere, which then does what it always does. */
  take(binding: Binding | undefined): void;
  /** A mouse button is taken only if it is pressed on this. */
  readonly clicksOn: Element;
}

const isTyping = ({ target }: Event): boolean =>
  target instanceof HTMLSelectElement ||
  target instanceof HTMLTextAreaElement ||
  (target instanceof HTMLInputElement && !['range', 'checkbox'].includes(target.type));

/** Listens to keyboard, mouse and gamepads, for the game and for the menus. Touch is in `ui/touch`. */
export class Devices {
  capture: Capture | undefined;
  readonly #pads = new Gamepads();
  #sticksWhenUsed: readonly Tilt[] = [CENTRED, CENTRED];
  /** The mouse button that is down has been dealt with, so its click and its menu must do nothing. */
  #pressSpent = false;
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
    map.dragsToLook = typeof canvas.requestPointerLock !== 'function';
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
    for (const name of ['click', 'auxclick', 'contextmenu'] as const)
      addEventListener(name, (event) => this.#swallowIfSpent(event), true);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    document.addEventListener('pointerlockchange', () => this.#mouse.relock());
  }

  /** Once a frame. */
  poll(dt: number): void {
    const { down, left, right } = this.#pads.read();
    const { map } = this;
    map.sticks.pad = { left, right };
    this.#noticeSticks([left, right]);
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

  #noticeSticks(sticks: readonly Tilt[]): void {
    const before = this.#sticksWhenUsed;
    if (sticks.every(({ x, y }, side) => Math.hypot(x - before[side].x, y - before[side].y) < STICK_IN_USE)) return;
    this.#sticksWhenUsed = sticks;
    if (sticks.some((tilt) => tilt !== CENTRED)) this.#use('gamepad');
  }

  /**
   * A page may be closed by an action that is bound to anything, also to what works its buttons. So the game is
   * asked first, and the press is the page's only if the game leaves the page up.
   */
  #turnsPanel(binding: Binding): boolean {
    const { host, map } = this;
    const panel = host.panel();
    if (!panel || host.inMenu()) return false;
    map.set(binding, true);
    return host.panel() !== panel;
  }

  #swallowIfSpent(event: MouseEvent): void {
    // A click from a key or a pad has no press before it.
    if (!this.#pressSpent || (event.type === 'click' && event.detail === 0)) return;
    event.preventDefault();
    event.stopPropagation();
  }

  #padPress(binding: Binding): void {
    this.#use('gamepad');
    const focused = document.activeElement;
    if (this.capture) this.capture.take(binding);
    else if (this.host.shortcut(binding)) return;
    else if (binding === 'PadA' && focused instanceof HTMLElement && focusScope()?.contains(focused)) focused.click();
    else if (!this.host.inMenu()) this.map.set(binding, true);
  }

  #keyDown(event: KeyboardEvent): void {
    const { code, repeat } = event;
    // Stored settings may have Ctrl bound, and it must then not block the keys that are pressed with it.
    const ctrlPlays = code.startsWith('Control') || this.map.isBound('ControlLeft') || this.map.isBound('ControlRight');
    const isBrowsers = (event.metaKey && !code.startsWith('Meta')) || (event.ctrlKey && !ctrlPlays);
    if (isBrowsers || event.defaultPrevented) return;
    this.#pressSpent = false;
    this.#use('keyboard');
    learnKeycap(event);
    const way = code.startsWith('Arrow') ? WAYS[code.slice('Arrow'.length)] : undefined;
    const worksFocus =
      ['Enter', 'Space', 'Tab'].includes(code) &&
      (focusScope()?.contains(document.activeElement) ||
        (code !== 'Space' && document.activeElement?.closest('.nl-overlay')));
    if (this.capture) {
      if (!repeat) this.capture.take(code);
    } else if (repeat || !(this.host.shortcut(code) || (!isTyping(event) && this.#turnsPanel(code)))) {
      // A key that brought a page up, and is still down, must not go on to press its buttons.
      if (repeat && worksFocus && this.host.panel() && this.map.isBound(code)) event.preventDefault();
      if (isTyping(event) || worksFocus) return;
      if (way && focusScope()) moveFocus(way);
      else if (this.host.inMenu() || !this.map.isBound(code)) return;
      else if (!repeat) this.map.set(code, true);
    }
    event.preventDefault();
  }

  #mouseDown({ target, button }: MouseEvent): void {
    const { capture, map } = this;
    const binding = `Mouse${button}`;
    const isMouse = map.device.peek() !== 'touch';
    this.#pressSpent = false;
    if (capture) {
      this.#pressSpent = target instanceof Node && capture.clicksOn.contains(target);
      capture.take(this.#pressSpent && isMouse ? binding : undefined);
    } else if (!isMouse || !(target instanceof Element)) return;
    else if (target.closest('.nl-panel')) {
      const worksPanel = button === 0 && target.closest('button, a, input, select, label');
      this.#pressSpent = !worksPanel && this.#turnsPanel(binding);
    } else if (target === this.canvas && !this.host.inMenu()) map.set(binding, true);
  }

  #pointerMove({ pointerType, movementX, movementY, clientX, clientY, timeStamp }: PointerEvent): void {
    if (pointerType !== 'mouse') return;
    if (movementX || movementY) this.#use('keyboard');
    if (document.pointerLockElement) {
      const { x, y } = this.#mouse.pass(movementX, movementY, timeStamp);
      this.map.turn(x * MOUSE_RADIANS_A_PIXEL, -y * MOUSE_RADIANS_A_PIXEL);
    } else this.map.pointer = { x: (2 * clientX) / innerWidth - 1, y: 1 - (2 * clientY) / innerHeight };
  }
}
