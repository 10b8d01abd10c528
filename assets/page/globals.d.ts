// What miniquad's gl.js and sapp_jsutils.js leave in the page's global scope.

interface GameExports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  quadcade_start_band(tune: number): void;
  quadcade_play_band(intensity: number, count: number): number;
  quadcade_work(): number;
  resize(width: number, height: number): void;
}

declare const canvas: HTMLCanvasElement;
declare const importObject: { env: Record<string, Function> };
declare const plugins: object[];
declare var wasm_memory: WebAssembly.Memory;
declare var wasm_exports: GameExports;

declare function register_plugins(plugins: object[]): void;
declare function js_object(value: unknown): number;
declare function get_js_object(handle: number): string;
declare function consume_js_object(handle: number): string;

// Chromium's alone.
interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

// The site's builder imports it from npm.
declare const chardet: { analyse(bytes: Uint8Array): { name: string }[] };
