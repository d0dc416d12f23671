// The table, the tray and the props, whose shadows are baked.

attribute vec4 p3d_Vertex;
attribute vec3 normal;
attribute vec2 uv;
attribute vec4 baked;  // how much of the lamp, the room and the candle gets here; then the opacity

uniform mat4 p3d_ViewMatrixInverse;

varying vec3 v_position;
varying vec3 v_normal;
varying vec3 v_to_eye;
varying vec2 v_uv;
varying vec4 v_baked;

#include "old_fringe.glsl"

void main() {
    gl_Position = to_clip(p3d_Vertex, normal, baked.w);
    v_position = p3d_Vertex.xyz;
    v_normal = normal;
    v_to_eye = p3d_ViewMatrixInverse[3].xyz - p3d_Vertex.xyz;
    v_uv = uv;
    v_baked = baked;
}
