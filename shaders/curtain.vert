uniform mat4 p3d_ViewProjectionMatrix;
uniform mat4 p3d_ViewMatrixInverse;
uniform vec4 focus;  // its last terms are the fade and the spotlight

attribute vec4 p3d_Vertex;

varying vec2 v_from_tray;  // in dice, as things at the tray's distance look
varying float v_fade;
varying float v_spotlight;

#include "card.glsl"

void main() {
    vec4 tray = p3d_ViewProjectionMatrix * vec4(0.0, 0.0, 1.0, 1.0);
    mat4 lens = p3d_ViewProjectionMatrix * p3d_ViewMatrixInverse;
    vec2 die = vec2(lens[0].x, lens[1].y);
    v_from_tray = (p3d_Vertex.xy * tray.w - tray.xy) / die;
    v_fade = focus.z;
    v_spotlight = focus.w;
    gl_Position = vec4(p3d_Vertex.xy, BEHIND_THE_CARD, 1.0);
}
