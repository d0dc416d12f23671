// Flat pictures: the stored backdrop and, with TINTED, sprites.

uniform mat4 p3d_ModelViewProjectionMatrix;

attribute vec4 p3d_Vertex;
attribute vec2 uv;
varying vec2 v_uv;

#ifdef TINTED
attribute vec4 tint;
varying vec4 v_tint;
#endif

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_uv = uv;
#ifdef TINTED
    v_tint = tint;
#endif
}
