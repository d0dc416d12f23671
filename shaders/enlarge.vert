uniform mat4 from_view;  // to the small picture, for what lies at the usual distance

varying vec2 v_uv;
varying vec3 v_guess;

#include "hole.glsl"

void main() {
    gl_Position = vec4(round_the_hole(), 0.0, 1.0);
    v_uv = 0.5 + 0.5 * gl_Position.xy;
    v_guess = (from_view * gl_Position).xyw;
}
