import type { Position } from "../../scripts/core/base/coordinates";
import type { Ray } from "./ray";

export interface Camera {
  /** The eye. A standing player's is 1.62 above their feet. */
  readonly at: Position;
  /** Wins over `yaw` and `pitch`. */
  readonly lookAt?: Position;
  /** Degrees, as in the game: 0 looks south, 90 west, 180 north, -90 east. */
  readonly yaw?: number;
  /** Degrees, as in the game: 90 looks straight down. */
  readonly pitch?: number;
  /** Degrees from the picture's top to its bottom; 70 unless given. */
  readonly fov?: number;
}

const RADIANS = Math.PI / 180;

/** Turns places in a picture into rays. */
export class Lens {
  /** The width of a pixel at a distance of one block. */
  readonly pixelSize: number;
  private readonly yaw: { sin: number; cos: number };
  private readonly pitch: { sin: number; cos: number };

  constructor(
    private readonly camera: Camera,
    private readonly width: number,
    private readonly height: number,
  ) {
    const { at, lookAt: to, fov = 70 } = camera;
    const yaw = to ? Math.atan2(at.x - to.x, to.z - at.z) : (camera.yaw ?? 0) * RADIANS;
    const pitch = to ? Math.atan2(at.y - to.y, Math.hypot(to.x - at.x, to.z - at.z)) : (camera.pitch ?? 0) * RADIANS;
    this.yaw = { sin: Math.sin(yaw), cos: Math.cos(yaw) };
    this.pitch = { sin: Math.sin(pitch), cos: Math.cos(pitch) };
    this.pixelSize = (2 * Math.tan((fov * RADIANS) / 2)) / height;
  }

  aim(ray: Ray, column: number, row: number): Ray {
    const { yaw, pitch } = this;
    const { at } = this.camera;
    const right = (column - this.width / 2) * this.pixelSize;
    const up = (this.height / 2 - row) * this.pixelSize;
    const ahead = pitch.cos + up * pitch.sin;
    return ray
      .from(at.x, at.y, at.z)
      .towards(-yaw.sin * ahead - yaw.cos * right, up * pitch.cos - pitch.sin, yaw.cos * ahead - yaw.sin * right);
  }
}
