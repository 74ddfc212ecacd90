/** The longest that script may set. The game reports an endless effect with a duration outside of what it accepts. */
export const LONGEST_EFFECT_TICKS = 20_000_000;
