uniform mat4 p3d_ModelViewProjectionMatrix;
uniform float seconds;

attribute vec4 p3d_Vertex;
attribute vec3 place;

varying vec3 v_place;  // across from -1 to 1, up from 0 to 1, and a clock of its own
varying vec2 v_units;  // across and up, in die edges

void main() {
    v_place = place + vec3(0.0, 0.0, seconds);
    v_units = p3d_Vertex.xz;
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
}
