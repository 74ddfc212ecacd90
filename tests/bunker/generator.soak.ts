import { expectSoundBunker } from "./survey";

test.each(Array.from({ length: 60 }, (_, index) => 100 + index))("the bunker of seed %i is sound", expectSoundBunker);
