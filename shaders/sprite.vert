uniform mat4 p3d_ModelMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform mat4 p3d_ViewProjectionMatrix;
uniform vec4 p3d_ColorScale;

attribute vec4 p3d_Vertex;
attribute vec4 tint;
attribute vec3 form;  // its place on the sheet, its size and its strength
attribute vec3 turn;  // whether it lies flat, its angle and its squash
attribute vec2 corner;

varying vec2 v_uv;
varying vec4 v_tint;

const float SHAPES = 8.0;

void main() {
    vec2 off = mat2(cos(turn.y), sin(turn.y), -sin(turn.y), cos(turn.y)) * (corner * vec2(turn.z, 1.0)) * form.y;
    vec4 spread = mix(p3d_ViewMatrixInverse * vec4(off, 0.0, 0.0), vec4(off, 0.0, 0.0), turn.x);
    gl_Position = p3d_ViewProjectionMatrix * (p3d_ModelMatrix * p3d_Vertex + spread);
    v_uv = (corner * 0.495 + 0.5 + vec2(form.x, 0.0)) / vec2(SHAPES, 1.0);
    v_tint = tint * form.z * vec4(p3d_ColorScale.rgb, 1.0) * p3d_ColorScale.a;
}
