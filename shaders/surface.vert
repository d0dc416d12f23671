uniform mat4 p3d_ViewProjectionMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec4 p3d_ColorScale;
uniform vec4 base_colour;
uniform vec4 fibres;

attribute vec4 p3d_Vertex;
attribute vec3 p3d_Normal;
attribute vec4 p3d_Color;
attribute vec2 texcoord;
attribute vec2 light_uv;

varying vec3 v_place;
varying vec3 v_normal;
varying vec3 v_to_eye;
varying vec4 v_local;  // as modelled, and the fur's length
varying vec4 v_colour;
varying vec4 v_uv;

#include "skin.glsl"
#include "fringe.glsl"

#ifdef SHELL
uniform float shell;
const float FUR_LENGTH = 0.25;
#endif

void main() {
    mat4 model = to_world();
    v_place = (model * p3d_Vertex).xyz;
    v_normal = normalize(mat3(model) * p3d_Normal);
    v_local = vec4(p3d_Vertex.xyz, p3d_Color.a * fibres.w);
#ifdef SHELL
    // Hairs rise from the skin and then droop along it.
    vec3 down = v_normal * v_normal.z - vec3(0.0, 0.0, 1.0);
    v_place += FUR_LENGTH * v_local.w * shell * (v_normal + 0.8 * shell * down);
#endif
    v_to_eye = p3d_ViewMatrixInverse[3].xyz - v_place;
    v_colour = base_colour * p3d_ColorScale * vec4(p3d_Color.rgb, max(p3d_Color.a, fibres.w));
    v_uv = vec4(texcoord, light_uv);
    gl_Position = p3d_ViewProjectionMatrix * vec4(v_place, 1.0);
#ifdef FRINGE
    gl_Position = fringe(gl_Position, mat3(model), v_normal, v_to_eye, 0.0);
    v_colour.a *= 1.0 - left.w;
#endif
}
