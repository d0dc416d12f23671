uniform mat4 p3d_ViewProjectionMatrix;
attribute vec4 p3d_Vertex;

#include "skin.glsl"

void main() {
    gl_Position = p3d_ViewProjectionMatrix * (to_world() * p3d_Vertex);
}
