// The scorecard may be in the window already, at the nearest depth of all.
const float BEHIND_THE_CARD = -0.999;
