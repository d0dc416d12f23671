// Shadows that are sharp where they start and soften as they are thrown (Fernando, percentage-closer soft shadows).

uniform sampler2D shadow_map;
uniform mat4 to_shadow_map;

const float SHADOW_SPAN = 36.0;  // the map's width and depth, in dice

// Fur is drawn in many layers, whose noise averages out.
#ifdef SHELL
const int SEARCHES = 4, LOOKS = 5;
#else
const int SEARCHES = 12, LOOKS = 24;
#endif

vec2 spiral(int tap, int taps, float start) {
    float angle = 2.39996 * float(tap) + start;
    return vec2(cos(angle), sin(angle)) * sqrt((float(tap) + 0.5) / float(taps));
}

// `place` and `normal` are in the map's space. `blur` is the least, in dice. 1 is full shadow.
float soft_shadow(vec3 place, vec3 normal, float blur) {
    vec2 slope = -normal.xy / min(normal.z, -0.35);
    float start = 6.2832 * fract(52.9829 * fract(dot(gl_FragCoord.xy, vec2(0.0671106, 0.0058371))));
    float inside = 1.0 - smoothstep(0.46, 0.5, max(abs(place.x - 0.5), abs(place.y - 0.5)));
    if (inside <= 0.0) return 0.0;
    float near = min(place.z, 1.0) - 0.03 / SHADOW_SPAN;
    float gaps = 0.0, blockers = 0.0;
    for (int tap = 0; tap < SEARCHES; tap++) {
        vec2 off = spiral(tap, SEARCHES, start);
        off *= length(off) * 6.0 * SOFTNESS / SHADOW_SPAN;
        float gap = near + dot(off, slope) - 0.5 * length(off) - texture2D(shadow_map, place.xy + off).r;
        gaps += max(gap, 0.0);
        blockers += step(0.0, gap);
    }
    if (blockers < 0.5) return 0.0;
    float radius = blur / SHADOW_SPAN + SOFTNESS * min(gaps / blockers, 6.0 / SHADOW_SPAN);
    float shadow = 0.0;
    for (int tap = 0; tap < LOOKS; tap++) {
        vec2 off = spiral(tap, LOOKS, start) * radius;
        float depth = texture2D(shadow_map, place.xy + off).r;
        shadow += step(depth, min(near + dot(off, slope) - 0.5 * length(off), 0.9999));
    }
    return inside * shadow / float(LOOKS);
}
