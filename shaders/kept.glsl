// The alpha of a kept picture says how a frame may change each pixel.
// Above a half, it is the share that a shadow takes away. Below, it is the share of its light that is the fire's.

float kept_shading(float share) {
    return 0.5 + 0.5 * share;
}

// Faint firelight is left out, so that most of the room need not be drawn again.
float kept_firelight(float share) {
    return 0.5 - 0.5 * max(1.25 * share - 0.25, 0.0);
}

// The factor for the pixel's colour, in a shadow from 0 to 1.
float relit(float kept, float shadow, float flicker) {
    float share = 1.0 - 2.0 * kept;
    return 1.0 + share * (share < 0.0 ? shadow : 0.45 * flicker);
}
