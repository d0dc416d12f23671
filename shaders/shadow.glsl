// Shadows that are sharp where they start and soften as they are thrown (Fernando, percentage-closer soft shadows).

uniform sampler2D shadow_map;
uniform mat4 to_shadow_map;

const float SHADOW_SPAN = 36.0;  // the map's width and depth, in dice

vec2 spiral(int tap, float taps, float start) {
    float angle = 2.39996 * float(tap) + start;
    return vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / taps);
}

// `place` and `normal` are in the map's space. 1 is full shadow.
float soft_shadow(vec3 place, vec3 normal) {
    vec2 slope = -normal.xy / min(normal.z, -0.35);
    float start = 6.2832 * fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058371))));
    float inside = 1.0 - smoothstep(0.46, 0.5, max(abs(place.x - 0.5), abs(place.y - 0.5)));
    float near = min(place.z, 1.0) - 0.03 / SHADOW_SPAN;
    float gaps = 0.0, blockers = 0.0;
    for (int tap = 0; tap < 12; tap++) {
        vec2 off = spiral(tap, 12.0, start);
        off *= length(off) * 6.0 * SOFTNESS / SHADOW_SPAN;
        float gap = near + dot(off, slope) - 0.5 * length(off) - texture2D(shadow_map, place.xy + off).r;
        gaps += max(gap, 0.0);
        blockers += step(0.0, gap);
    }
    float radius = 0.035 / SHADOW_SPAN + SOFTNESS * min(gaps / max(blockers, 1.0), 6.0 / SHADOW_SPAN);
    float shadow = 0.0;
    for (int tap = 0; tap < 24; tap++) {
        vec2 off = spiral(tap, 24.0, start) * radius;
        float depth = texture2D(shadow_map, place.xy + off).r;
        shadow += step(depth, min(near + dot(off, slope) - 0.5 * length(off), 0.9999));
    }
    return inside * shadow / 24.0;
}
