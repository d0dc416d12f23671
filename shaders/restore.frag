// Lays the kept picture down with its depth, and adds this frame's shadows and firelight.

#include "effect.glsl"
#include "kept.glsl"

varying float v_flicker;

#ifdef SHADED
#include "cover.glsl"
varying vec4 v_nearest;
varying vec4 v_deeper;
#endif

void main() {
    vec4 kept = texture2D(picture, v_uv);
    float depth = texture2D(depth_map, v_uv).r;
    float shadow = 0.0;
#ifdef SHADED
    vec4 seen = v_nearest + depth * v_deeper;
    seen.xyz *= 1.0 / seen.w;
    shadow = covered(vec3(seen.xy, shaded_from(seen.z)));
#endif
    gl_FragColor = vec4(kept.rgb * relit(kept.a, shadow, v_flicker), 1.0);
#ifndef PATCHES
    gl_FragDepth = depth;
#endif
}
