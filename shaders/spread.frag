// Blurs along one direction, with a bright core and a long tail.

#include "effect.glsl"

uniform vec2 direction;

void main() {
    vec4 sum = vec4(0.0);
    for (int tap = -7; tap <= 7; tap++) {
        float away = float(tap);
        float weight = exp(-0.5 * away * away) + 0.45 * exp(-0.06 * away * away);
        sum += weight * vec4(texture2D(picture, v_uv + 0.0125 * away * direction * per_height).rgb, 1.0);
    }
    gl_FragColor = sum / sum.a;
}
