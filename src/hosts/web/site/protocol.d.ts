/** What crosses between the shell and the program. The Rust files that are named explain each. */

type Point = [number, number];

/** `keys.rs` */
export interface KeyEvent {
  key: string;
  code: string;
  shiftKey: boolean;
  ctrlKey: boolean;
  altKey: boolean;
  metaKey: boolean;
  altGraph: boolean;
}

/** `gamepads.rs` */
export interface GamepadState {
  pressed: number[];
  stick: Point;
}

/** `outline_part.rs` */
export interface Part {
  kind:
    | "region"
    | "title"
    | "heading"
    | "text"
    | "small"
    | "notice"
    | "group"
    | "folded"
    | "button"
    | "field";
  id: string;
  text: string;
  name: string;
  value: string;
  shortcut: string;
  state: "" | "current" | "chosen" | "notChosen";
  canBeHeld: boolean;
  look: string;
  colour: [number, number, number] | null;
  isOff: boolean;
  parts: Part[];
}

/** `frontend/address.rs` */
export interface Address {
  link: string;
  bookmark: string | null;
}

/** `message.rs` */
export type FileFacts = [name: string, size: number, isFolder: boolean];

/** `message.rs` */
export type Message =
  | { frame: Point }
  | { keyDown: KeyEvent }
  | { keyDownBeside: { key: KeyEvent; isInField: boolean } }
  | { line: string }
  | { keyUp: string }
  | { pointerDown: Point }
  | { pointerMove: Point }
  | "pointerUp"
  | { buttonDown: [string, number] }
  | { buttonUp: number }
  | { buttonClick: string }
  | { compact: number | null }
  | { edited: [string, string] }
  | { wheel: number }
  | { gamepads: GamepadState[] }
  | "focusLost"
  | "hidden"
  | "canvasLost"
  | { fullScreen: boolean }
  | "pasted"
  | "pasteRefused"
  | "downloadSave"
  | { address: Address }
  | { files: FileFacts[] }
  | { file: string }
  | { problem: string };

/** They lie in the program's memory, and are good only until the handler returns. */
export type Bytes = Uint8Array<ArrayBuffer>;

export interface TouchNeeds {
  isHandHeld: boolean;
  isTurned: boolean;
  takesText: boolean;
}

export interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface LocalTime {
  year: number;
  month: number;
  day: number;
  seconds: number;
}

/** `Order` in `browser.rs`, and then `Query` in `bridge.rs`. */
export interface Handlers {
  paint(area: Area, pixels: Bytes): void;
  wake(millis: number | null): void;
  title(text: string): void;
  outline(regions: Part[]): void;
  announce(text: string): void;
  address(address: Address): void;
  touchNeeds(needs: TouchNeeds): void;
  play(rate: number, samples: Bytes): void;
  silence(): void;
  fullScreen(isOn: boolean): void;
  download(name: string, file: Bytes): void;
  pickFile(extensions: string[]): void;
  share(what: { link: string; title: string }): void;
  copy(text: string | null, png: Bytes): void;
  readClipboard(): void;
  storageTrouble(text: string | null): void;
  remove(name: string): void;
  unlock(name: string): void;
  warn(text: string): void;
  fail(reason: string): void;

  entropy(): number;
  now(): number;
  localTime(moment: number): LocalTime;
  storedNames(): string[];
  stored(name: string): Bytes | undefined;
  store(name: string, record: Bytes): "full" | "forbidden" | undefined;
  lock(name: string): boolean;
}

/** `bridge.rs` */
export interface Exports {
  memory: WebAssembly.Memory;
  inbox(length: number): number;
  start(millis: number): void;
  receive(jsonLength: number, millis: number): number;
}
