uniform mat4 p3d_ViewProjectionMatrix;
uniform float is_still;
attribute vec4 p3d_Vertex;
varying float v_height;
varying float v_still;

#include "skin.glsl"

void main() {
    vec4 place = to_world() * p3d_Vertex;
    v_height = place.z;
    v_still = is_still;
    gl_Position = p3d_ViewProjectionMatrix * place;
}
