/** Rays are reused, because a picture casts millions. */
export class Ray {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  dx = 0.5;
  dy = 0.5;
  dz = 0.5;
  /** The face that {@link enter} last found: 0 to 5 for west, east, down, up, north, south. */
  face = 0;
  /** Where the ray leaves the box that {@link enter} last found. */
  exit = 0.5;

  from(x: number, y: number, z: number): this {
    this.x = x;
    this.y = y;
    this.z = z;
    return this;
  }

  /** Takes a direction of any length. No component stays zero, so each can be divided by. */
  towards(dx: number, dy: number, dz: number): this {
    const length = Math.sqrt(dx * dx + dy * dy + dz * dz);
    this.dx = dx / length || 1e-9;
    this.dy = dy / length || 1e-9;
    this.dz = dz / length || 1e-9;
    return this;
  }

  /** The distance at which the ray enters a box, negative from inside it, or Infinity if it misses. */
  enter(x0: number, y0: number, z0: number, x1: number, y1: number, z1: number): number {
    const { x, y, z, dx, dy, dz } = this;
    const nearX = ((dx > 0 ? x0 : x1) - x) / dx;
    const nearY = ((dy > 0 ? y0 : y1) - y) / dy;
    const nearZ = ((dz > 0 ? z0 : z1) - z) / dz;
    const near = Math.max(nearX, nearY, nearZ);
    const far = Math.min(((dx > 0 ? x1 : x0) - x) / dx, ((dy > 0 ? y1 : y0) - y) / dy, ((dz > 0 ? z1 : z0) - z) / dz);
    if (near > far || far < 0) return Infinity;
    this.face = near === nearX ? (dx > 0 ? 0 : 1) : near === nearY ? (dy > 0 ? 2 : 3) : dz > 0 ? 4 : 5;
    this.exit = far;
    return near;
  }
}
