// Soft shadows from one look at a blurred map of what is covered, and from what height.

#ifdef FRINGE
// An unfiltered look is cheaper, and its steps don't show on a thin line.
#define shadow_map coarse_shadow_map
#endif

uniform sampler2D shadow_map;
uniform mat4 to_shadow_map;

const float TALLEST = 16.0;  // as in caster.frag

// How high a caster must be to shade what is at this height. On the table, anything will do.
float shaded_from(float height) {
    return min(height * (1.04 / TALLEST) + 0.3 / TALLEST, height * (4.0 / TALLEST) - 0.5 / TALLEST);
}

vec3 in_cover_map(vec3 place) {
    vec2 on_map = (to_shadow_map * vec4(place, 1.0)).xy;
    float beyond = step(0.49, max(abs(on_map.x - 0.5), abs(on_map.y - 0.5)));
    return vec3(on_map, shaded_from(place.z) + beyond);
}

// 1 is full shadow.
float covered(vec3 on_map) {
#ifdef STILL
    vec2 cover = texture2D(shadow_map, on_map.xy).ba;
#else
    vec2 cover = texture2D(shadow_map, on_map.xy).rg;
#endif
    return clamp((cover.g - cover.r * on_map.z) * (TALLEST * 1.6), 0.0, cover.r);
}

bool at_table(vec3 place) {
    return dot(place, place) < 15.0 * 15.0;
}
