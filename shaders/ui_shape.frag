#version 120

// Every flat shape is a rounded rectangle: panels, outlines, shadows, pips and lines.

varying vec4 v_tint;
varying vec2 v_offset;
varying vec2 v_core;
varying vec3 v_edge;

void main() {
    vec2 beyond = abs(v_offset) - v_core;
    float distance = length(max(beyond, 0.0)) + min(max(beyond.x, beyond.y), 0.0) - v_edge.x;
    float cover = clamp(0.5 - max(distance, -distance - v_edge.z) * v_edge.y, 0.0, 1.0);
    gl_FragColor = vec4(v_tint.rgb, v_tint.a * cover * cover * (3.0 - 2.0 * cover));
}
