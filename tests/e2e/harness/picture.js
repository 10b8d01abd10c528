// Reads a screenshot by its colours, so that no test depends on the layout.

import assert from "node:assert/strict";
import { PNG } from "pngjs";

/** From the default theme. */
export const COLORS = { focused: 0xffc83d, button: 0x222b57, emptyCell: 0x070a18, text: 0xeef1ff };
const BLOCKS = { I: 0x1fd0ee, O: 0xffd426, T: 0xb44cf2, S: 0x43d648, Z: 0xf5394d, J: 0x3572ff, L: 0xff8a1f };
const PUYOS = { R: 0xff4757, G: 0x45d94f, B: 0x3f8cff, Y: 0xffd426, P: 0xbd5cff, "#": 0x9aa3c0 };

/** A block's face is shaded, but no other block's colour comes this close to it. */
const SHADING = 30;
/** A puyo's body fills more of its cell than this, face and all, and a landing dot fills less. */
const BODY_SHARE = 0.2;
/** A button's face is larger and more solid than a large figure in the same colour. */
const FACE = { width: 40, height: 24, solidity: 0.7 };
/** A game's tile is mostly its picture, so it is known by being larger than any figure. */
const TILE_SIDE = 120;

function difference(a, b) {
  return Math.max(...[16, 8, 0].map((shift) => Math.abs(((a >> shift) & 255) - ((b >> shift) & 255))));
}

export class Picture {
  constructor(png) {
    ({ width: this.width, height: this.height, data: this.rgba } = PNG.sync.read(png));
  }

  color(x, y) {
    return this.rgba.readUIntBE(4 * (y * this.width + x), 3);
  }

  countPixels(color) {
    let count = 0;
    for (let offset = 0; offset < this.rgba.length; offset += 4) count += this.rgba.readUIntBE(offset, 3) === color;
    return count;
  }

  /** Finds the leftmost field by the lines under the cells of its left column, which must be empty. */
  findField(rows = 20) {
    for (let x = 0; x < this.width; x++) {
      const lines = [];
      for (let y = 1; y < this.height; y++) {
        if (this.color(x, y - 1) === COLORS.emptyCell && this.color(x, y) !== COLORS.emptyCell) lines.push(y);
      }
      for (let first = 0; first + rows <= lines.length; first++) {
        const cell = lines[first + 1] - lines[first];
        const isEven = lines.slice(first, first + rows).every((y, row) => y === lines[first] + row * cell);
        if (isEven && cell >= 8) return { x, y: lines[first] + 1 - cell, cell };
      }
    }
    assert.fail("no field is drawn");
  }

  /** The blocks drawn in a field, as rows of capital letters and dots. */
  readField({ x, y, cell }) {
    const letterAt = (column, row) => {
      const color = this.color(x + column * cell + (cell >> 1), y + row * cell + (cell >> 1));
      // The countdown is written over the field, in nearly the yellow of O.
      if (color === COLORS.focused) return ".";
      return Object.keys(BLOCKS).find((letter) => difference(color, BLOCKS[letter]) <= SHADING) ?? ".";
    };
    return Array.from({ length: 20 }, (_, row) => Array.from({ length: 10 }, (_, column) => letterAt(column, row)).join(""));
  }

  /** The puyos drawn in a field, as rows of capital letters and dots. */
  readPuyoField({ x, y, cell }) {
    const letterAt = (column, row) => {
      const colorOf = (_, pixel) => this.color(x + column * cell + (pixel % cell), y + row * cell + Math.floor(pixel / cell));
      const colors = Array.from({ length: cell * cell }, colorOf);
      const share = (letter) => colors.filter((color) => difference(color, PUYOS[letter]) <= SHADING).length / colors.length;
      return Object.keys(PUYOS).find((letter) => share(letter) > BODY_SHARE) ?? ".";
    };
    return Array.from({ length: 12 }, (_, row) => Array.from({ length: 6 }, (_, column) => letterAt(column, row)).join(""));
  }

  /** The middle of each button or tile whose face has this colour, in reading order. */
  findButtons(color) {
    const seen = new Uint8Array(this.width * this.height);
    const buttons = [];
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) {
        if (seen[y * this.width + x] || this.color(x, y) !== color) continue;
        const { left, top, right, bottom, pixels } = this.#flood(x, y, seen);
        const [width, height] = [right - left + 1, bottom - top + 1];
        const isButton = width >= FACE.width && height >= FACE.height && pixels > FACE.solidity * width * height;
        // A tile is mostly its picture, but is more solid than a diagonal stroke.
        const isTile = Math.min(width, height) >= TILE_SIDE && pixels > 0.12 * width * height;
        if (isButton || isTile) buttons.push({ x: (left + right) >> 1, y: (top + bottom) >> 1 });
      }
    }
    return buttons;
  }

  /** Marks the patch of one colour around a pixel, and returns its bounds and size. */
  #flood(startX, startY, seen) {
    const color = this.color(startX, startY);
    let [left, top, right, bottom, pixels] = [startX, startY, startX, startY, 0];
    for (const open = [[startX, startY]]; open.length; ) {
      const [x, y] = open.pop();
      const isInside = x >= 0 && y >= 0 && x < this.width && y < this.height;
      if (!isInside || seen[y * this.width + x] || this.color(x, y) !== color) continue;
      seen[y * this.width + x] = 1;
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x), Math.max(bottom, y)];
      pixels += 1;
      open.push([x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]);
    }
    return { left, top, right, bottom, pixels };
  }
}
