import type { StoryEvent, StoryMaze } from "./model";

/** A maze, indexed for play. */
export class Board {
  /** Cell to event index. Of several events on one cell, the last counts. */
  readonly placed = new Map<number, number>();
  readonly startCell: number;

  constructor(readonly maze: StoryMaze) {
    maze.events.forEach(({ cell }, index) => {
      if (cell !== undefined) this.placed.set(cell, index);
    });
    this.startCell = this.event(maze.start).cell ?? 0;
  }

  event(index: number): StoryEvent {
    return this.maze.events[index] as StoryEvent;
  }

  /** The event that a cell has at the start of a game. */
  eventOn(cell: number): StoryEvent | undefined {
    const index = this.placed.get(cell);
    return index === undefined ? undefined : this.event(index);
  }

  /** An event with its rewards, and theirs. */
  withRewards(index: number): StoryEvent[] {
    const found = new Set([index]);
    for (const giver of found) for (const reward of this.event(giver).rewards) found.add(reward);
    return [...found].map((each) => this.event(each));
  }
}
