#version 120

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;

attribute vec4 p3d_Vertex;
attribute vec4 tint;
attribute vec4 place;   // pixels from the centre (xy), and the half size (zw)
attribute vec3 edge;    // corner radius, 1 / blur, stroke width

varying vec4 v_tint;
varying vec2 v_offset;
varying vec2 v_core;
varying vec3 v_edge;

void main() {
    gl_Position = p3d_ModelViewProjectionMatrix * p3d_Vertex;
    v_tint = tint * p3d_ColorScale;
    v_offset = place.xy;
    v_core = place.zw - edge.x;
    v_edge = edge;
}
