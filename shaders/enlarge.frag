// Stretches the small picture of the room over the view, with its depth, so that flames go among the furniture.

#include "effect.glsl"
#include "lights.glsl"

uniform mat4 to_view;
varying vec3 v_guess;

const float MARGIN = 1.16;  // as in background.py

void main() {
    // Where the point at the first guess is seen now tells how wrong the guess was.
    vec2 guess = v_guess.xy / v_guess.z, uv = 0.5 + 0.5 * guess;
    vec4 seen = to_view * vec4(guess, 2.0 * texture2D(depth_map, uv).r - 1.0, 1.0);
    vec3 now = 0.5 + 0.5 * seen.xyz / seen.w;
    vec4 room = texture2D(picture, uv + (v_uv - now.xy) / MARGIN);
#ifdef KEPT
    gl_FragColor = vec4(room.rgb * vignette(), room.a);
#else
    gl_FragColor = vec4(room.rgb * (vignette() * (1.0 + 0.45 * FLICKER * room.a)), 1.0);
#endif
    gl_FragDepth = now.z;
}
