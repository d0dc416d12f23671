uniform mat4 from_view;  // to the small picture, for what lies at the usual distance
uniform mat4 to_view;

varying vec2 v_uv;
varying vec3 v_guess;
varying vec4 v_nearest;
varying vec4 v_deeper;
varying float v_flicker;

#include "hole.glsl"
#include "lights.glsl"

void main() {
    gl_Position = vec4(round_the_hole(), 0.0, 1.0);
    v_uv = 0.5 + 0.5 * gl_Position.xy;
    v_guess = (from_view * gl_Position).xyw;
    v_nearest = to_view * vec4(v_guess.xy, -v_guess.z, v_guess.z);
    v_deeper = 2.0 * v_guess.z * to_view[2];
    v_flicker = FLICKER;
}
