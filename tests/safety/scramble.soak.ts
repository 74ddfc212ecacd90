import { OPPOSITE_SWITCHES } from "../support";
import { scramble } from "./scramble";

test.each(Array.from({ length: 30 }, (_, index) => index + 1))(
  "world %i comes through 200 overlapping events",
  (seed) => {
    scramble(seed, 200, seed % 3 === 0 ? OPPOSITE_SWITCHES : {});
  },
);
