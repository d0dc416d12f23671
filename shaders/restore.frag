// Lays the kept picture down with its depth, and adds this frame's shadows and firelight.

#include "effect.glsl"
#include "lights.glsl"

#ifdef SHADED
#include "cover.glsl"
uniform mat4 to_place;
varying vec4 v_nearest;
#endif

void main() {
    vec4 kept = texture2D(picture, v_uv);
    float depth = texture2D(depth_map, v_uv).r;
    float change = 0.45 * FLICKER;
#ifdef SHADED
    vec4 seen = v_nearest + 2.0 * depth * to_place[2];
    vec3 place = seen.xyz / seen.w;
    float shadow = covered(in_cover_map(place));
    change = at_table(place) ? -shadow : change;
#elif defined(TABLE)
    change = 0.0;
#endif
    gl_FragColor = vec4(kept.rgb * (1.0 + change * kept.a), 1.0);
    gl_FragDepth = depth;
}
