// Spreads each point over a disc, as a lens does.

#include "effect.glsl"

const float RADIUS = 0.0036;

void main() {
    vec4 sum = texture2D(picture, v_uv);
    for (int tap = 0; tap < 8; tap++) {
        float angle = 0.7854 * float(tap) + 0.39;
        sum += texture2D(picture, v_uv + RADIUS * (tap / 2 * 2 == tap ? 1.0 : 0.7) * per_height * vec2(cos(angle), sin(angle)));
    }
    gl_FragColor = sum / 9.0;
}
