// Covers the whole picture, as far away as can be.

attribute vec4 p3d_Vertex;
varying vec2 v_uv;

void main() {
    gl_Position = vec4(p3d_Vertex.xy, 0.99999, 1.0);
    v_uv = 0.5 + 0.5 * p3d_Vertex.xy;
}
