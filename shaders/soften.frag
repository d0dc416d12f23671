// Spreads each point over a disc, as a lens does.

#include "effect.glsl"

const float RADIUS = 0.0036;

void main() {
    vec4 sum = texture2D(picture, v_uv);
    for (int tap = 0; tap < 8; tap++) {
        float angle = 0.7854 * float(tap) + 0.39;
        float reach = RADIUS * (1.0 - 0.3 * mod(float(tap), 2.0));
        sum += texture2D(picture, v_uv + reach * per_height * vec2(cos(angle), sin(angle)));
    }
    gl_FragColor = sum / 9.0;
}
