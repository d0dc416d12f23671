uniform mat4 p3d_ViewProjectionMatrix;
attribute vec4 p3d_Vertex;
varying float v_height;

#include "skin.glsl"

void main() {
    vec4 place = to_world() * p3d_Vertex;
    v_height = place.z;
    gl_Position = p3d_ViewProjectionMatrix * place;
}
