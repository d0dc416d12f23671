// Stretches the small picture of the room over the view, with its depth, so that flames go among the furniture.

#include "effect.glsl"
#include "kept.glsl"

varying vec3 v_guess;
varying vec4 v_nearest;
varying vec4 v_deeper;
varying float v_flicker;

const float MARGIN = 1.16;  // as in background.py

void main() {
    // Where the point at the first guess is seen now tells how wrong the guess was.
    vec2 uv = 0.5 + v_guess.xy * (0.5 / v_guess.z);
    vec4 seen = v_nearest + texture2D(depth_map, uv).r * v_deeper;
    vec3 now = 0.5 + seen.xyz * (0.5 / seen.w);
    vec4 room = texture2D(picture, uv + (v_uv - now.xy) / MARGIN);
#ifdef KEPT
    gl_FragColor = vec4(room.rgb * vignette(), room.a);
#else
    gl_FragColor = vec4(room.rgb * (vignette() * relit(room.a, 0.0, v_flicker)), 1.0);
#endif
    gl_FragDepth = now.z;
}
